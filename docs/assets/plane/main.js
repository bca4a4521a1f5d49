// The code's plane. The page's Python trains the network and decodes (lessons/autoencoder/live.py).

import { element, write } from "../common/dom.js";
import { fixed } from "../common/format.js";
import { live, liveStyles } from "../live/live.js";
import { dragging, onSurface, pixels, shape } from "../live/pixels.js";
import { box, toggle } from "../widgets/controls.js";

export const styled = liveStyles("plane.css", import.meta.url);

const STEP = 0.02;
const KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const SIDE = 300; // of the drawing, in its own units

/** The digits of the data, each written at its place. */
function cloud(digits) {
  const marks = digits.map((digit) => shape("text", { style: `--digit: ${digit}` }, digit));
  const frame = { viewBox: `0 0 ${SIDE} ${SIDE}`, preserveAspectRatio: "none" };
  const node = shape("svg", { ...frame, "aria-hidden": true }, ...marks);
  let shown;

  function show(places) {
    if (shown === `${places}`) return;
    shown = `${places}`;
    for (const [i, [x, y]] of places.entries()) {
      marks[i].setAttribute("x", SIDE * x);
      marks[i].setAttribute("y", SIDE * y);
    }
  }

  return { node, show };
}

export default function plane({ index }) {
  const digits = cloud(index.first.digits);
  const [atlas, decoded, nearest] = [1, 2, 3].map(() => pixels("inked"));
  const point = box("point");
  const field = element(
    "div",
    {
      class: "widget-field",
      tabindex: 0,
      role: "application",
      "aria-label": "Kodun düzlemi. Noktayı ok tuşlarıyla gezdir.",
    },
    digits.node,
    atlas.node,
    point,
  );
  const mapped = toggle("Harita");
  const [code, neighbour] = [element("b"), element("b")];
  const said = box("label", "En yakın örnek: ", neighbour);
  const results = [
    box("decoded", box("label", "Çözücünün çizdiği"), box("frame", decoded.node)),
    box("beside", box("label", "Kod ", code), said, box("frame", nearest.node)),
  ];
  let place;

  function put(next) {
    place = next;
    [point.style.left, point.style.top] = place.map((share) => `${100 * share}%`);
  }

  function draw(view) {
    decoded.show(view.image);
    nearest.show(view.nearest);
    code.textContent = `(${view.code.map((number) => fixed(number, 1)).join("; ")})`;
    write(neighbour, `${view.digit}`);
    field.classList.toggle("mapped", "atlas" in view);
    if (view.atlas) atlas.show(view.atlas);
    else digits.show(view.places);
  }

  put(index.place);
  for (const node of results) node.classList.add("widget-answer");
  const { controls, ask } = live({
    python: "lesson_code.lessons.autoencoder.live.answer",
    index,
    question: () => [...place, mapped.value()],
    draw,
    results,
    spoken: said,
    opening: "Noktayı sürükle. Ağ senin tarayıcında eğitilecek.",
    ready: "Ağ eğitildi. Noktayı gezdir.",
    exercise: "tied_layer",
  });
  dragging(field, (next) => {
    put(next);
    ask();
  });
  field.addEventListener("keydown", (event) => {
    if (!(event.key in KEYS) || event.altKey || event.metaKey) return;
    event.preventDefault();
    put(place.map((share, axis) => onSurface(share + STEP * KEYS[event.key][axis])));
    ask();
  });
  return {
    title: "Etkileşimli şekil: otokodlayıcının düzlemi",
    parts: [controls, box("codes", box("room", field), ...results, mapped.node)],
    render: ask,
  };
}
