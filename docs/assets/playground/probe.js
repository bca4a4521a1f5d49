// Picks a neuron of the diagram by mouse, finger or keyboard, and writes the weights of its edges.

import { element, write } from "../common/dom.js";
import { fixed, magnitude } from "../common/format.js";
import d3 from "../widgets/d3.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STATES = { dead: ", ölü", saturated: ", doygun" };

const written = (weight) =>
  Math.abs(weight) < 100 ? fixed(weight, 2) : (weight < 0 ? "−" : "") + magnitude(Math.abs(weight));

/** A neuron is `[column, row]`. `layout()` says where they are; `onPick` hears each change. */
export function probe(surface, layout, onPick) {
  const told = element("span", { class: "play-told", role: "status" });
  let picked, sentence;

  function pick(next) {
    if (`${next}` === `${picked}`) return;
    picked = next;
    onPick();
    write(told, sentence);
  }

  /** A finger may miss a small neuron by `slack` pixels. */
  function under(event, slack) {
    const [x, y] = d3.pointer(event, surface);
    const columns = layout();
    const at = columns.findIndex((own) => Math.abs(own.x - x) <= own.side / 2 + slack);
    if (at < 0) return undefined;
    const { ys, side } = columns[at];
    const row = d3.minIndex(ys, (own) => Math.abs(own - y));
    return Math.abs(ys[row] - y) <= side / 2 + slack ? [at, row] : undefined;
  }

  const on = (type, listener) => surface.addEventListener(type, listener);
  on("pointermove", (event) => event.pointerType === "mouse" && pick(under(event, 4)));
  on("pointerleave", (event) => event.pointerType === "mouse" && pick());
  on("pointerup", (event) => {
    const next = under(event, 10);
    if (event.pointerType !== "mouse") pick(`${next}` === `${picked}` ? undefined : next);
  });
  on("focus", () => surface.matches(":focus-visible") && pick(picked ?? [1, 0]));
  on("blur", () => pick());
  on("keydown", (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const columns = layout();
    const [at, row] = picked?.map((own, i) => own + ARROWS[event.key][i]) ?? [1, 0];
    if (columns[at] && row >= 0) pick([at, Math.min(row, columns[at].ys.length - 1)]);
  });

  /** Each weight goes beside the neuron at the edge's other end. Returns the picked tile. */
  function show(tiles, frame) {
    const [at, row] = picked ?? [];
    const tile = tiles[at]?.[row];
    const into = (tile && frame?.weights[at - 1]?.map((own) => written(own[row]))) || [];
    const out = (tile && frame?.weights[at]?.[row].map(written)) || [];
    for (const [column, own] of tiles.entries()) {
      const texts = { [at - 1]: into, [at + 1]: out }[column] ?? [];
      for (const [i, other] of own.entries()) {
        other.classList.toggle("picked", other === tile);
        other.classList.toggle("later", column > at);
        write(other.children[1], texts[i] ?? "");
      }
    }
    const layer = { 0: "Girdi", [tiles.length - 1]: "Çıktı" }[at] ?? `${at}. katman`;
    const parts = [
      `${layer}, ${row + 1}. nöron${STATES[tile?.dataset.is] ?? ""}.`,
      into.length && `Gelen ağırlıklar: ${into.join("; ")}.`,
      out.length && `Giden ağırlıklar: ${out.join("; ")}.`,
    ];
    sentence = tile ? parts.filter(Boolean).join(" ") : "";
    return tile;
  }

  return { told, show };
}
