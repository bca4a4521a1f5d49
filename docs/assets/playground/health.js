// How large the gradient is in each layer, and how many neurons no longer learn.

import { element, write } from "../common/dom.js";
import { magnitude } from "../common/format.js";
import { box } from "../widgets/controls.js";
import d3 from "../widgets/d3.js";
import { card, part } from "./parts.js";

const length = d3.scaleLog([1e-13, 1], [0, 100]).clamp(true);

export function health(limits) {
  const rows = d3.range(limits.layers + 1).map(() => {
    const [name, bar, value] = [element("span"), element("i"), element("b")];
    return { name, bar, value, node: part("bar", name, part("track", bar), value) };
  });
  const count = part("count");
  const bars = part("bars", ...rows.map(({ node }) => node));
  const node = card("health", "Gradyanın büyüklüğü", [box("hint", "logaritmik")], bars);

  function draw({ hidden, activation }, frame) {
    for (const [at, row] of rows.entries()) {
      const size = frame?.gradients[at];
      row.node.hidden = at > hidden.length;
      row.bar.style.width = `${size ? length(size) : 0}%`;
      write(row.name, at < hidden.length ? `${at + 1}. katman` : "çıktı");
      write(row.value, size ? magnitude(size) : frame ? "0" : "–");
    }
    const stuck = frame?.states.flat().filter(Boolean).length ?? "–";
    const kind = activation === "relu" ? "× Ölü" : "≈ Doygun";
    write(count, hidden.length ? `${kind} nöron: ${stuck} / ${d3.sum(hidden)}` : "");
  }

  return { node, count, draw };
}
