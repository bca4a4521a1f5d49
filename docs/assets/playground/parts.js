// The small pieces that the playground's panels are made of.

import { element } from "../common/dom.js";
import { plain } from "../common/format.js";

// A class is told by its shape as well as by its colour.
export const CLASSES = [
  ["blue", "circle"],
  ["orange", "triangle"],
  ["green", "square"],
  ["purple", "cross"],
  ["red", "plus"],
];

export const part = (name, ...children) => element("div", { class: `play-${name}` }, ...children);

export const card = (name, title, aside, ...children) =>
  element(
    "div",
    { class: `play-card play-${name}`, role: "group", "aria-label": title },
    part("title", element("b", {}, title), ...aside),
    ...children,
  );

/** A labelled list of `[value, text]`. */
export function menu(label, options, onPick) {
  const select = element("select", { "aria-label": label });
  const node = element("label", { class: "play-menu" }, element("span", {}, label), select);
  let values;

  function offer(pairs) {
    values = pairs.map(([value]) => value);
    select.replaceChildren(...pairs.map(([value, text]) => element("option", { value }, text)));
  }

  function show(value, locked = false) {
    const at = values.indexOf(value);
    if (select.selectedIndex !== at) select.selectedIndex = at;
    select.disabled = locked;
  }

  offer(options);
  select.addEventListener("input", () => onPick(values[select.selectedIndex]));
  return { node, offer, show };
}

/** The learning rate from first to last: `0,01; 40. dönemden sonra 0,1`. */
export function rates({ rate, changes }) {
  const later = changes.filter(([epoch]) => epoch > 0);
  const first = changes.find(([epoch]) => epoch === 0)?.[1] ?? rate;
  const steps = later.map(([epoch, to]) => `${epoch}. dönemden sonra ${plain(to)}`);
  return [plain(first), ...steps].join("; ");
}

export function bytes(base64) {
  const text = atob(base64);
  const found = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) found[i] = text.charCodeAt(i);
  return found;
}
