// The drawing board. The page's Python trains and asks two networks (lessons/convolution/live.py).

import { element } from "../common/dom.js";
import { wholePercent } from "../common/format.js";
import { live, liveStyles } from "../live/live.js";
import { pixels } from "../live/pixels.js";
import { box, button } from "../widgets/controls.js";
import { pad } from "./pad.js";

export const styled = liveStyles("sketch.css", import.meta.url);

const ARROWS = [
  ["←", "Sola kaydır", 0, -1],
  ["↑", "Yukarı kaydır", 1, -1],
  ["↓", "Aşağı kaydır", 1, 1],
  ["→", "Sağa kaydır", 0, 1],
];
// Both stand on a dark tile in either theme: a map glows from purple to yellow.
const GLOW = (level) => [120 + 2.2 * level, 20 + level ** 2 / 38, 230 - 1.3 * level, 8 * level];
const SIGNED = (level) => [
  ...(level < 0 ? [255, 162, 87] : [108, 178, 255]),
  2.55 * Math.abs(level),
];

function verdict(name) {
  const [digit, share] = [element("b"), element("small")];
  const node = box("verdict", box("label", name), digit, share);

  function show([answer, p] = ["?", 0]) {
    digit.textContent = answer;
    share.textContent = p ? wholePercent(p) : "";
    node.style.setProperty("--share", p);
  }

  return { node, show };
}

export default function sketch({ index }) {
  const board = pad(() => ask());
  const image = pixels("inked");
  const verdicts = ["Evrişimli ağ", "Yoğun ağ"].map(verdict);
  const maps = index.first.maps.map(() => pixels("map", GLOW));
  const filters = index.first.filters.map(() => pixels("filter", SIGNED));
  const tiles = box("tiles", ...maps.map(({ node }, i) => box("tile", node, filters[i].node)));
  const said = box("verdicts", ...verdicts.map(({ node }) => node));
  const reading = box("reading", box("seen", box("label", "Ağın gördüğü"), image.node), said);
  const inside = box("maps", box("label", `${maps.length} süzgecin haritaları`), tiles);
  let chosen = index.samples.findIndex(([name]) => name === index.sample);

  function pick(step) {
    chosen = (chosen + step) % index.samples.length;
    const [name, strokes] = index.samples[chosen];
    board.set(strokes, name);
  }

  function tool(text, action, label) {
    const node = button(text, () => {
      action();
      ask();
    });
    if (label) node.setAttribute("aria-label", label);
    return node;
  }

  function draw(view) {
    image.show(view.image);
    for (const [i, { show }] of verdicts.entries()) show(view.answers[i]);
    for (const [i, { show }] of maps.entries()) show(view.maps[i]);
    for (const [i, { show }] of filters.entries()) show(view.filters[i]);
  }

  pick(0);
  for (const node of [reading, tiles]) node.classList.add("widget-answer");
  const { controls, ask } = live({
    python: "lesson_code.lessons.convolution.live.answer",
    index,
    question: () => [board.strokes()],
    draw,
    results: [reading, tiles],
    spoken: said,
    opening: "Kutuya bir rakam çiz. Ağlar senin tarayıcında eğitilecek.",
    ready: "Ağlar eğitildi. Çiz, sonra kaydır.",
    exercise: "conv_layer",
  });
  const tools = box(
    "tools",
    tool("Sil", () => board.set([])),
    tool("Örnek", () => pick(1)),
    ...ARROWS.map(([text, label, ...way]) => tool(text, () => board.shift(...way), label)),
  );
  return {
    title: "Etkileşimli şekil: çizdiğin rakamı okuyan ağ",
    parts: [controls, box("sketch", box("pad", board.node), reading, tools, inside)],
    render: ask,
  };
}
