// The playground: holds the settings, and passes between the reader, the address and Python.

import { styleSheet } from "../common/sheet.js";
import { same } from "../run/store.js";
import "../widgets/mount.js"; // adds look.css, which the sheets below must follow
import { address } from "./address.js";
import { drawings } from "./drawings.js";
import { ownFile } from "./file.js";
import { quest } from "./quest.js";
import { takeaway } from "./takeaway.js";
import { trainer } from "./trainer.js";
import { transport } from "./transport.js";
import { view } from "./view.js";

const SHEETS = ["board", "data", "plane", "network", "results", "quest"];
export const styled = Promise.all(SHEETS.map((name) => styleSheet(`${name}.css`, import.meta.url)));

const NOT_SAVED =
  "Çizimin saklanamadı: tarayıcının deposu kapalı ya da dolu. Saklamak için bağlantıyı kopyala.";

export default function playground({ index, load }) {
  const link = address(index);
  let settings, challenge; // `settings.rate` is the run's first rate
  let rate; // the one in the menu
  let scene, frame; // of the live run
  let recording; // what is shown until there is one

  const python = trainer({
    onBegin(found) {
      controls.progress();
      [scene, recording] = [found.scene ?? index.blank, undefined];
      showFrame(found.frame);
      if (found.problem) controls.say(found.problem);
    },
    onFrame: showFrame,
    onProgress: (progress) => controls.progress(progress),
    onFailure(sentence) {
      controls.progress();
      controls.say(sentence);
    },
    onChange: () => screen.showRunning(python.state.running),
  });
  const controls = transport({
    onToggle: () => (python.state.running ? python.pause() : go(python.start)),
    onStep: () => go(python.step),
    onReset() {
      python.pause();
      set({});
    },
  });
  const banner = quest(index.challenges, () => {
    challenge = "";
    set({});
    controls.toggle.focus();
  });
  const file = ownFile({
    async survey(...request) {
      const found = await python.ask("try_file", ...request);
      controls.progress();
      return found;
    },
    onOpen: () => set({ data: "dosya", ...file.chosen() }),
  });
  // Said once the change that was refused has been shown, since that clears the line.
  const drawn = drawings(link.drawing, () => setTimeout(() => controls.say(NOT_SAVED)));
  const away = takeaway({
    async program() {
      if (recording?.code) return { text: recording.code };
      if (!frame) controls.reveal();
      if (!lacksFile()) await python.halt();
      return frame && python.state.up && python.ask("code");
    },
    link() {
      remember();
      return location.href;
    },
  });
  const screen = view(index, { set, controls, challenge: banner, file, drawings: drawn, away });

  const lacksFile = () => settings.data === "dosya" && file.missing();

  function remember() {
    history.replaceState(null, "", `#${link.write(settings, challenge)}`);
  }

  function go(action) {
    if (lacksFile() || !frame) controls.reveal();
    if (lacksFile()) return controls.say(lacksFile());
    if (frame?.diverged) set({});
    else if (!frame) restart(); // Python may have refused these settings, and hold an older run
    away.close();
    action();
  }

  function showFrame(next) {
    frame = next;
    if (frame) {
      if (!same(frame.changes, settings.changes)) {
        settings = { ...settings, changes: frame.changes };
        remember();
      }
      if (frame.rate !== rate) screen.rate.show(frame.rate);
      ({ rate } = frame);
      if (frame.epoch || frame.diverged) controls.say(frame.remark);
      if (frame.verdict) banner.judge(frame.verdict);
      else if (frame.diverged) controls.reveal();
    }
    screen.show({ settings, scene, frame }, python.state.running);
  }

  function restart() {
    [frame, rate] = [undefined, settings.rate];
    screen.showSettings(settings, index.challenges[challenge]?.free);
    banner.show(challenge);
    away.close();
    controls.say(lacksFile() || "");
    python.restart(lacksFile() ? undefined : [settings, challenge]);
  }

  /** A new rate joins the run that is under way. Any other change starts it over. */
  function set(patch, finished = true) {
    const underWay = frame?.epoch > 0 && !frame.diverged && !banner.judged();
    if (patch.rate && underWay && settings.changes.length < index.limits.changes) {
      ({ rate } = patch);
      return python.changeRate(rate);
    }
    if (patch.data) challenge = "";
    settings = { ...settings, rate, changes: [], ...patch };
    restart();
    if (finished) remember();
    refresh();
  }

  /** Has mount.js call `render`. */
  const refresh = () => screen.node.dispatchEvent(new Event("input", { bubbles: true }));

  /** The drawing and the file stay at hand, whatever data the address asks for. */
  function follow(hash) {
    const found = link.read(hash);
    const given = found.settings.points;
    const points = given.length ? given : (settings?.points ?? drawn.latest());
    [settings, challenge] = [{ ...found.settings, ...file.chosen(), points }, found.challenge];
    python.pause();
    restart();
    if (found.note) controls.say(found.note);
  }

  /** The address's settings; nothing if it only names a heading of the page. */
  function wanted() {
    const hash = location.hash.slice(1);
    return hash.startsWith("gorev-") || !document.getElementById(hash) ? hash : undefined;
  }

  addEventListener("hashchange", () => {
    const own = link.write(settings, challenge);
    // A heading has taken the address, so this entry of the history keeps the settings for a reload.
    if (wanted() === undefined) return history.replaceState({ playground: own }, "");
    if (wanted() === own) return;
    follow(wanted());
    refresh();
  });

  /** Until Python is there: a recorded run if these settings have one, else the data alone. */
  async function render() {
    if (python.state.up && !lacksFile()) return;
    const asked = settings;
    const { data, size, noise } = settings;
    let found = { scene: data === "cizim" ? screen.sketch() : index.blank };
    if (data in index.samples) {
      const isOurs = (name) => link.write(index.recorded[name]) === link.write(settings);
      const run = Object.keys(index.recorded).find(isOurs);
      found = await load(run ?? `${data}-${size}-${noise}`);
    }
    if (asked !== settings || frame) return;
    recording = found;
    screen.show({ settings, ...found, recorded: Boolean(found.frame) });
    if (found.frame?.remark) controls.say(found.frame.remark);
  }

  // A page of this site links to `?veri=…`, because its build refuses a `#` that names no anchor.
  if (location.search.startsWith("?veri=")) {
    history.replaceState(null, "", `${location.pathname}#${location.search.slice(1)}`);
  }
  follow(wanted() ?? history.state?.playground ?? "");
  return { title: "Oyun alanı", parts: [screen.node], render };
}
