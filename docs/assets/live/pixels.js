// What the live figures draw with: a grid of pixels, a surface to point at, SVG's elements.

import { element } from "../common/dom.js";

/** Colours, as red, green, blue and opacity, for a percentage. A dark page inverts the ink. */
const INK = (level) => [27, 24, 17, 2.55 * level];

/** A canvas with a pixel for each number of the rows that `show` is given. */
export function pixels(name, colour = INK) {
  const node = element("canvas", { class: `widget-pixels ${name}`, "aria-hidden": "true" });

  function show(rows) {
    [node.width, node.height] = [rows[0].length, rows.length];
    const bytes = Uint8ClampedArray.from(rows.flat().flatMap(colour));
    node.getContext("2d").putImageData(new ImageData(bytes, node.width), 0, 0);
  }

  return { node, show };
}

/** A place on a surface runs from 0 to 1, from its top left corner. */
export const onSurface = (share) => Math.min(1, Math.max(0, Number(share.toFixed(3))));

/** Calls `onPlace([x, y], isFirst)` while one finger, or the main button, is down on `node`. */
export function dragging(node, onPlace) {
  let pointer;

  function report({ clientX, clientY }, isFirst) {
    const { left, top, width, height } = node.getBoundingClientRect();
    onPlace([(clientX - left) / width, (clientY - top) / height].map(onSurface), isFirst);
  }

  node.classList.add("widget-surface");
  node.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    pointer = event.pointerId;
    node.setPointerCapture(pointer);
    report(event, true);
  });
  node.addEventListener("pointermove", (event) => {
    if (event.pointerId === pointer && node.hasPointerCapture(pointer)) report(event, false);
  });
}

export function shape(tag, attributes = {}, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}
