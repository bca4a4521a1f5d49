// The open challenge: its goal, a hint, and whether the run met it.

import { element, write } from "../common/dom.js";
import { backupOffer } from "../run/keeping.js";
import { onChange, readAll, saveExercise } from "../run/store.js";
import { button } from "../widgets/controls.js";
import { part } from "./parts.js";

/** A challenge's title and story are those of its card on the page. */
const cardOf = (name) =>
  document.querySelector(`.gorevler a[href="#gorev-${name}"]`).closest("div");

export function quest(challenges, onLeave) {
  const [title, goal, story, hint] = [element("b"), element("span"), part("story"), part("tip")];
  const verdict = element("div", { class: "play-verdict", role: "status" });
  const help = button("İpucu", () => reveal(hint.hidden));
  const onward = element("a");
  const actions = part("buttons", help, button("Görevden çık", onLeave), onward);
  const backup = backupOffer();
  const node = part("quest", part("goal", title, goal, story, verdict), actions, hint);
  node.append(backup.place);
  let open = "";

  function tickSolved() {
    const { exercises } = readAll();
    for (const name of Object.keys(challenges)) {
      cardOf(name).classList.toggle("basarildi", Boolean(exercises[`gorev-${name}`]?.solved));
    }
  }

  function reveal(shown) {
    hint.hidden = !shown;
    help.setAttribute("aria-expanded", shown);
  }

  function show(name) {
    node.hidden = !name;
    judge(null);
    if (name === open) return;
    open = name;
    if (!name) return;
    write(title, `Görev: ${cardOf(name).querySelector("a").textContent}`);
    write(story, cardOf(name).querySelector("p").textContent);
    write(goal, challenges[name].goal);
    write(hint, challenges[name].hint);
    reveal(false);
  }

  function judge(found) {
    node.dataset.met = found?.met ?? "";
    write(verdict, found ? `${found.met ? "✓ Başardın!" : "✗ Henüz değil."} ${found.text}` : "");
    if (found?.met) {
      if (saveExercise(`gorev-${open}`, { solved: true })) backup.offer();
      else verdict.append(" Ama bu kaydedilemedi: tarayıcının deposu kapalı ya da dolu.");
      cardOf(open).classList.add("basarildi");
    }
    const next = found?.met && cardOf(open).nextElementSibling?.querySelector("a");
    onward.href = next?.hash ?? "#gorevler";
    write(onward, next ? "Sonraki görev" : "Öteki görevler");
    if (found) node.scrollIntoView({ block: "nearest" });
  }

  tickSolved();
  onChange(tickSolved);
  return { node, show, judge, judged: () => node.dataset.met !== "" };
}
