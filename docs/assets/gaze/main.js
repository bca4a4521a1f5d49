// Where each position of a name looks. The page's Python trains the network and reads its map
// (lessons/attention/live.py).

import { element } from "../common/dom.js";
import { wholePercent } from "../common/format.js";
import { live, liveStyles } from "../live/live.js";
import { shape } from "../live/pixels.js";
import { box, toggle } from "../widgets/controls.js";

export const styled = liveStyles("gaze.css", import.meta.url);

const shown = (symbol) => (symbol === "." ? "·" : symbol);
const spoken = (symbol) => (symbol === "." ? "nokta" : `“${symbol}”`);

/** One group of marks for each position that looks, with a mark for each that it may look at. */
function marks(places, mark) {
  const groups = places.map((i) => shape("g", {}, ...places.map((j) => mark(i, j))));

  function show(view, chosen) {
    for (const [i, group] of groups.entries()) {
      group.classList.toggle("chosen", i === chosen);
      for (const j of places) group.children[j].style.opacity = view.weights[i][j];
    }
  }

  return { groups, show };
}

/** The name above, the answer below, and a thread from each of its letters to where it looks. */
function threads(places) {
  const above = places.map(() => element("span"));
  const below = places.map(() => element("span"));
  const radios = places.map((i) => element("input", { type: "radio", name: "gaze", checked: !i }));
  const lines = marks(places, (i, j) =>
    shape("path", { d: `M${i + 0.5} 1C${i + 0.5} 0.6 ${j + 0.5} 0.4 ${j + 0.5} 0` }),
  );
  const frame = { viewBox: `0 0 ${places.length} 1`, preserveAspectRatio: "none" };
  const answer = box("symbols", ...places.map((i) => element("label", {}, radios[i], below[i])));
  answer.setAttribute("role", "radiogroup");
  answer.setAttribute("aria-label", "Ağın yazdığı simgeler");
  const node = box(
    "threads",
    box("label", "Okuduğu"),
    box("symbols", ...above),
    box("room", shape("svg", { ...frame, "aria-hidden": true }, ...lines.groups)),
    answer,
    box("label", "Yazdığı (birini seç)"),
  );

  function show(view, chosen) {
    lines.show(view, chosen);
    for (const i of places) {
      above[i].textContent = shown(view.read[i]);
      above[i].style.setProperty("--weight", view.weights[chosen][i]);
      below[i].textContent = shown(view.written[i]);
      below[i].classList.toggle("wrong", !view.right[i]);
      const verdict = view.right[i] ? "" : ", yanlış";
      radios[i].setAttribute("aria-label", `${i + 1}. konum: ${spoken(view.written[i])}${verdict}`);
    }
  }

  return { node, show, radios };
}

/** The same weights as the lesson's matrix. Pressing a row chooses it. */
function matrix(places, onPick) {
  const square = (i, j) => shape("rect", { x: j + 1.04, y: i + 1.04, width: 0.92, height: 0.92 });
  const ground = marks(places, square);
  const cells = marks(places, square);
  const columns = places.map((j) => shape("text", { x: j + 1.5, y: 0.7 }));
  const rows = places.map((i) => shape("text", { x: 0.5, y: i + 1.72 }));
  const outline = shape("rect", { class: "outline", x: 1, width: places.length, height: 1 });
  const side = places.length + 1.1;
  const picture = shape(
    "svg",
    { viewBox: `0 0 ${side} ${side}`, "aria-hidden": true },
    shape("g", { class: "ground" }, ...ground.groups),
    ...cells.groups,
    ...columns,
    ...rows,
    outline,
  );
  for (const i of places) cells.groups[i].addEventListener("click", () => onPick(i));

  function show(view, chosen) {
    cells.show(view, chosen);
    outline.setAttribute("y", chosen + 1);
    for (const i of places) {
      columns[i].textContent = shown(view.read[i]);
      rows[i].textContent = shown(view.written[i]);
    }
  }

  return { node: box("room", picture), show };
}

export default function gaze({ index }) {
  const places = [...index.first.weights.keys()];
  const field = element("input", {
    type: "text",
    value: index.name,
    maxlength: 40,
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
  });
  const erase = toggle("Konumları sil");
  const strings = threads(places);
  const map = matrix(places, (i) => strings.radios[i].click());
  const note = box("warning");
  const reading = element("div", { class: "widget-reading", "aria-live": "polite" });
  const results = box("answer", note, box("views", strings.node, map.node), reading);
  results.classList.add("widget-gaze");
  let view;

  function draw(next = view) {
    view = next;
    const chosen = strings.radios.findIndex((radio) => radio.checked);
    const at = view.strongest[chosen];
    strings.show(view, chosen);
    map.show(view, chosen);
    note.textContent = view.note;
    const share = wholePercent(view.weights[chosen][at]);
    const target = `${at + 1}. konuma bakıyor: ${spoken(view.read[at])}, ${share}`;
    reading.textContent = `${chosen + 1}. konum en çok ${target}`;
  }

  const { controls, ask } = live({
    python: "lesson_code.lessons.attention.live.answer",
    index,
    question: () => [field.value, erase.value()],
    draw,
    results: [results],
    opening: "Bu bir kayıt. Adını yaz, ağ cihazında eğitilsin.",
    ready: "Ağ eğitildi. Bir ad yaz.",
    exercise: "attention_layer",
  });

  function render() {
    draw();
    ask();
  }

  return {
    title: "Etkileşimli şekil: adı ters çeviren ağ nereye bakıyor?",
    parts: [controls, box("naming", element("label", {}, "Ad", field), erase.node), results],
    render,
  };
}
