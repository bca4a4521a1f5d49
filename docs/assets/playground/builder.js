// The buttons that add and remove layers and neurons.

import { element, write } from "../common/dom.js";
import { button } from "../widgets/controls.js";
import { part } from "./parts.js";

function stepper(what, onStep) {
  const text = element("span");
  const allowed = (node) => node.getAttribute("aria-disabled") === "false";
  const [less, more] = [-1, 1].map((by) => {
    const node = button(by < 0 ? "−" : "+", () => allowed(node) && onStep(by));
    node.setAttribute("aria-label", `${what} ${by < 0 ? "çıkar" : "ekle"}`);
    return node;
  });

  /** A button at its limit keeps the focus. */
  function show(words, canLess, canMore) {
    write(text, words);
    less.setAttribute("aria-disabled", !canLess);
    more.setAttribute("aria-disabled", !canMore);
  }

  return { node: part("stepper", less, text, more), show };
}

/** `depth` stands by itself; `widths` has a cell for each column of the diagram. */
export function builder(limits, onHidden) {
  let hidden = [];
  const depth = stepper("Gizli katman", (by) =>
    onHidden(by < 0 ? hidden.slice(0, -1) : [...hidden, hidden.at(-1) ?? 4]),
  );
  const steppers = Array.from({ length: limits.layers }, (_, at) =>
    stepper(`${at + 1}. katman: nöron`, (by) =>
      onHidden(hidden.map((width, i) => (i === at ? width + by : width))),
    ),
  );
  const ends = ["girdi", "çıktı"].map((text) => part("end", text));
  const widths = part("widths", ends[0], ...steppers.map(({ node }) => node), ends[1]);

  function show(settings, locked) {
    ({ hidden } = settings);
    const count = hidden.length;
    depth.show(`${count} gizli katman`, !locked && count > 0, !locked && count < limits.layers);
    for (const [at, own] of steppers.entries()) {
      const width = hidden[at];
      own.node.hidden = at >= count;
      if (width) own.show(`${width} nöron`, !locked && width > 1, !locked && width < limits.width);
    }
  }

  return { depth: depth.node, widths, show };
}
