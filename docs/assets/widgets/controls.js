// The controls that widgets share. They are native inputs, so keyboard and touch come with them.

import { element } from "../common/dom.js";
import { plain } from "../common/format.js";

export const box = (name, ...children) => element("div", { class: `widget-${name}` }, ...children);

let groups = 0;

/** Where a starting value, which may come from a `data-` attribute, stands among `values`. */
function position(values, wanted, label) {
  const found = values.findIndex((value) => `${value}` === `${wanted}`);
  if (found < 0) throw new Error(`${label}: ${wanted} is not one of ${values.join(", ")}`);
  return found;
}

/** One of a few options, each `[value, text]` or a number. */
export function choice(label, options, wanted) {
  const name = `widget-choice-${groups++}`;
  const list = box("options");
  const node = box("control", box("label", label), list);
  node.setAttribute("role", "radiogroup");
  node.setAttribute("aria-label", label);
  let values = [];
  const checked = () => [...list.querySelectorAll("input")].findIndex((input) => input.checked);

  /** Shows other options. The choice keeps its place in the row, or starts at `wanted`. */
  function offer(options) {
    const pairs = options.map((option) =>
      Array.isArray(option) ? option : [option, plain(option)],
    );
    const offered = pairs.map(([value]) => value);
    if (`${offered}` === `${values}`) return;
    values = offered;
    const place = Math.min(checked(), values.length - 1);
    const at = place < 0 ? position(values, wanted, label) : place;
    list.replaceChildren(
      ...pairs.map(([, text], i) => {
        const input = element("input", { type: "radio", name });
        input.checked = i === at;
        return element("label", {}, input, text);
      }),
    );
  }

  offer(options);
  return { node, offer, value: () => values[checked()] };
}

/** One of many numbers, in order. */
export function slider(label, values, wanted) {
  const last = values.length - 1;
  const input = element("input", { type: "range", max: last, "aria-label": label });
  const shown = element("b");
  const index = () => input.valueAsNumber;

  function show() {
    shown.textContent = plain(values[index()]);
    input.setAttribute("aria-valuetext", shown.textContent);
  }

  function go(to) {
    input.value = to;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }

  input.value = position(values, wanted, label);
  input.addEventListener("input", show);
  show();
  const node = box("slider", box("label", `${label} `, shown), input);
  return { node, input, last, index, go, value: () => values[index()] };
}

export const button = (text, onclick, look = "") =>
  element("button", { type: "button", class: look, onclick }, text);

/** A button that stays down until it is pressed again. */
export function toggle(text) {
  const value = () => node.getAttribute("aria-pressed") === "true";
  const node = button(text, () => {
    node.setAttribute("aria-pressed", !value());
    node.dispatchEvent(new Event("input", { bubbles: true }));
  });
  node.setAttribute("aria-pressed", false);
  return { node, value };
}

/** Named results. A screen reader hears them when they change. */
export function readout(...labels) {
  const values = labels.map(() => element("dd"));
  const pairs = labels.map((label, i) => element("div", {}, element("dt", {}, label), values[i]));
  const node = element("dl", { class: "widget-readout", "aria-live": "polite" }, ...pairs);
  node.setAttribute("aria-atomic", "true");

  function show(...texts) {
    for (const [i, text] of texts.entries()) values[i].textContent = text;
  }

  return { node, show };
}
