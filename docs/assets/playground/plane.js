// The large picture: the points, and what the network says of each place.

import { element, write } from "../common/dom.js";
import { area, chart, dots, key, line, note } from "../widgets/chart.js";
import { CLASSES, card, part } from "./parts.js";

// For each class, `regions` nest: the whole of it first, then where the network is ever surer.
const borders = (regions, look) => regions.slice(1).map(([rings]) => area(rings, look));

function answer({ fit, regions }) {
  if (fit) return { under: [], over: [line(fit, "purple fit")] };
  const tints = regions.flatMap((own, k) => own.map((rings) => area(rings, CLASSES[k][0])));
  return { under: [...tints, ...borders(regions, "ink outline")], over: [] };
}

const ghost = ({ fit, regions }) =>
  fit ? [line(fit, "ink dashed slim")] : borders(regions, "ink outline dashed");

/** A mark that is worked out again only when the chart has changed its size. */
function lasting(mark) {
  let corner, drawn;
  return (place) => {
    if (corner !== `${place([9, 9])}`) [corner, drawn] = [`${place([9, 9])}`, mark(place)];
    return drawn;
  };
}

/** What stays the same all through a run. */
function backdrop(scene) {
  const radius = scene.train.flat().length > 500 ? 2.1 : 2.9;
  const points = (groups, look) =>
    groups.map((own, k) => lasting(dots(own, `${CLASSES[k][0]} ${look}`, radius, CLASSES[k][1])));
  return { scene, train: points(scene.train, "point"), val: points(scene.val, "hollow") };
}

export function plane(onToggle) {
  const plot = chart({ title: "", xLabel: "" });
  const legend = part("legend");
  const badge = element("span", { class: "play-badge" });
  const held = element("input", { type: "checkbox", "aria-label": "doğrulama noktalarını göster" });
  const toggle = element("label", { class: "play-check" }, held, "doğrulama");
  const node = card("plane", "Ağın yanıtı", [badge], plot.node, part("foot", legend, toggle));
  held.addEventListener("input", onToggle);
  let still;

  /** `extra` are further marks. Without a `frame` there are only the points. */
  function draw({ scene, frame, pinned, recorded, label, extra = [] }) {
    if (still?.scene !== scene) {
      still = backdrop(scene);
      const keys = scene.classes.map((name, k) => key(name, ...CLASSES[k]));
      const curve = () => [key("örnekler", ...CLASSES[0]), key("ağ", "purple")];
      legend.replaceChildren(...(keys.length ? keys : curve()));
    }
    write(badge, recorded ? `kayıt: ${frame.epoch}. dönem` : "");
    const { under, over } = frame ? answer(frame) : { under: [], over: [] };
    const { train, val } = still;
    const [x, y] = scene.axes;
    plot.draw({
      label,
      flush: true,
      left: 10 + 6.5 * Math.max(...y.texts.map((text) => text.length)),
      x,
      y,
      marks: [
        ...under,
        ...(held.checked ? val : []),
        ...train,
        ...over,
        ...(pinned ? ghost(pinned) : []),
        note([x.domain[1], y.domain[0]], `${x.title} →`, "ink end", [-6, -11]),
        note([x.domain[0], y.domain[1]], `↑ ${y.title}`, "ink start", [6, 11]),
        ...extra,
      ],
    });
  }

  return { node, surface: plot.node.querySelector(".widget-plot"), held, draw };
}
