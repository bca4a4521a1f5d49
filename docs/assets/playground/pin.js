// Keeps one run, to lay the next ones over it.

import { element, write } from "../common/dom.js";
import { magnitude } from "../common/format.js";
import { same } from "../run/store.js";
import { button } from "../widgets/controls.js";
import { rates } from "./parts.js";

/** What tells one run from another, by name. It leaves out what its data does not use. */
function traits({ choices, samples }, settings) {
  const found = {};
  for (const [name, { label, options }] of Object.entries(choices)) {
    if (["size", "noise"].includes(name) && !(settings.data in samples)) continue;
    found[label] = options.find(([value]) => value === settings[name])[1];
  }
  found[choices.rate.label] = rates(settings);
  found["Gizli katmanlar"] = settings.hidden.join("-") || "yok";
  if (settings.data !== "dosya" || !settings.file) return found;
  const { file, label, columns } = settings;
  return { ...found, Dosya: file, Etiket: label, Sütunlar: columns.join(", ") };
}

/** `current()` gives `{ settings, scene, frame }` of what is on the screen. */
export function pin(index, current, onChange) {
  let kept = null;
  let compared, otherPoints; // the last scene that was set beside the pinned one, and the outcome
  const about = element("span", { class: "widget-hint play-pinned" });
  const toggle = button("Koşuyu sabitle", () => {
    const { settings, scene, frame } = current();
    // A link may hold changes of rate that the run has not reached.
    const changes = settings.changes.filter(([epoch]) => epoch < frame?.epoch);
    kept = !kept && frame ? { settings: { ...settings, changes }, scene, frame } : null;
    compared = undefined;
    onChange();
  });

  /** The pinned frame, and whether its boundary answers the same question as that of `scene`. */
  function show({ settings, scene, frame }) {
    write(toggle, kept ? "Sabitleneni kaldır" : "Koşuyu sabitle");
    toggle.setAttribute("aria-disabled", !kept && !frame);
    if (!kept) {
      write(about, "");
      return {};
    }
    if (compared !== scene) [compared, otherPoints] = [scene, !same(kept.scene.train, scene.train)];
    const [theirs, ours] = [kept.settings, settings].map((own) => traits(index, own));
    const agree = (...names) => names.every((name) => theirs[name] === ours[name]);
    const { epoch, losses } = kept.frame;
    const parts = [
      `Sabitlenen: ${epoch}. dönemde doğrulama kaybı ${magnitude(losses[1])}`,
      ...Object.keys(theirs)
        .filter((name) => !agree(name))
        .map((name) => `${name}: ${theirs[name]}`),
    ];
    const sameTask = agree(index.choices.data.label, "Dosya", "Etiket", "Sütunlar");
    const isOwn = !(settings.data in index.samples);
    if (isOwn && sameTask && otherPoints) parts.push("başka noktalarla");
    write(about, parts.join(" · "));
    return { pinned: kept.frame, overlaps: sameTask && same(kept.scene.axes, scene.axes) };
  }

  return { toggle, about, show };
}
