// The name machine. The page's Python trains the network and samples it (lessons/language/live.py).

import { element } from "../common/dom.js";
import { wholePercent } from "../common/format.js";
import { live, liveStyles } from "../live/live.js";
import { box, button, slider } from "../widgets/controls.js";

export const styled = liveStyles("names.css", import.meta.url);

function nameItem({ text, copy }, start) {
  const name = element("span", {}, start, element("b", {}, text.slice(start.length)));
  const item = element("li", { style: `--letters: ${text.length}` }, name);
  if (copy) item.append(" ", element("small", {}, "kopya"));
  return item;
}

/** A symbol that may come next, as a bar. Pressing a letter adds it to the beginning. */
function letterButton(onPick) {
  const [share, symbol] = [element("small"), element("b")];
  let letter;
  const node = button("", () => letter !== "." && onPick(letter));
  node.append(share, element("i"), symbol);

  function show(next, p, highest) {
    letter = next;
    symbol.textContent = next === "." ? "son" : next;
    share.textContent = wholePercent(p);
    node.style.setProperty("--share", p / Math.max(highest, 0.3));
    node.setAttribute("aria-disabled", next === ".");
  }

  return { node, show };
}

export default function names({ index }) {
  const field = element("input", {
    type: "text",
    placeholder: "Deniz",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const heat = slider("Sıcaklık", index.temperatures, index.temperature);
  const list = element("ul", { "aria-label": "Uydurulan adlar" });
  const letters = index.first.following.map(() => letterButton(append));
  const choices = box("letters", ...letters.map(({ node }) => node));
  const results = box("invented", list, box("label", "Sıradaki harf (eklemek için bas)"), choices);
  const note = element("div", { class: "widget-note", "aria-live": "polite" });
  let seed = index.seed;

  function append(letter) {
    field.value += letter;
    ask();
  }

  function again() {
    seed += 1;
    ask();
  }

  function draw(view) {
    list.replaceChildren(...view.names.map((name) => nameItem(name, view.start)));
    for (const [i, [symbol, p]] of view.following.entries()) {
      letters[i].show(symbol, p, view.following[0][1]);
    }
    results.classList.toggle("empty", view.names.length === 0);
    note.textContent = view.note;
  }

  const { controls, ask } = live({
    python: "lesson_code.lessons.language.live.answer",
    index,
    question: () => [field.value, heat.value(), seed],
    draw,
    results: [results],
    spoken: list,
    opening: "Ağ henüz hiçbir şey bilmiyor.",
    ready: "Ağ eğitildi. Bir başlangıç yaz.",
    again: ["Yeniden uydur", again],
  });
  field.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing) again();
  });
  choices.setAttribute("role", "group");
  choices.setAttribute("aria-label", "Sıradaki harf");

  const start = element("label", { class: "widget-start" }, box("label", "Başlangıç"), field);
  return {
    title: "Etkileşimli şekil: yer adı uyduran ağ",
    parts: [controls, box("asking", start, heat.node), note, results],
    render: ask,
  };
}
