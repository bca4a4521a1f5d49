// Builds elements. Strings among the children stay text.

// Handlers and booleans become properties, the rest attributes.
export function element(tag, settings = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(settings)) {
    if (["function", "boolean"].includes(typeof value)) made[name] = value;
    else made.setAttribute(name, value);
  }
  made.append(...children);
  return made;
}

// The grader's and the homework's sentences put code between backticks.
export const withCode = (text) =>
  text.split("`").map((part, index) => (index % 2 ? element("code", {}, part) : part));

export function button(label, onclick, kind = "") {
  return element("button", { type: "button", class: `dugme ${kind}`.trim(), onclick }, label);
}

// Only what has changed, so that a screen reader and the layout are left in peace.
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

export function download(name, blob) {
  element("a", { href: URL.createObjectURL(blob), download: name }).click();
}

// A disabled button is invisible but keeps its place, so the others never move.
export function buttonRow(label, ...buttons) {
  const settings = { class: "dugmeler", role: "group", "aria-label": label, tabindex: -1 };
  return element("div", settings, ...buttons);
}
