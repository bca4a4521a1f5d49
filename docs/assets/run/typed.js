// Looks a typed answer up in the rules that lesson_code/exercises/paper.py recorded for a step.

import { write } from "../common/dom.js";

export const MARKS = { right: "✓ ", wrong: "✗ ", hint: "" };

// Returns [state, message].
export function reply(pattern, step, typed) {
  const found = typed.match(pattern);
  if (!found) return typed.trim() ? step.wordy : step.empty;
  const [, sign, whole, decimals = "", denominator] = found;
  const size = Number(`0${whole}.${decimals}`) / Number(denominator ?? 1);
  const number = ["", "+"].includes(sign) ? size : -size;
  const written = denominator ? -1 : decimals.length; // a fraction is exact
  const rule = step.rules.find(
    ([value, within]) => Math.abs(number - value) < (within[written] ?? within.at(-1)),
  );
  return rule?.[2] ?? step.other;
}

// Shows a reply in the note that follows the field; with no reply, clears it.
export function mark(field, state = "hint", message = "") {
  write(field.nextElementSibling, MARKS[state] + message);
  field.parentElement.dataset.state = state;
  field.ariaInvalid = String(state === "wrong");
  return state;
}
