// What the figures that train in the page share: the training's controls, and keeping the picture
// true to the reader's latest question. Python's half is `Live` in lessons/training_live.py.

import { element, write } from "../common/dom.js";
import { fixed, wholePercent } from "../common/format.js";
import { styleSheet } from "../common/sheet.js";
import { withPython } from "../run/runtime.js";
import { loadExercise } from "../run/store.js";
import { box, button } from "../widgets/controls.js";

const SECONDS = 120; // for one slice of the training, on a slow phone
const OWN_SECONDS = 30; // the reader's layer may never end
const UNSOLVED = "Önce bu dersin katman alıştırmasını çöz.";
const OWN_FAILED = "Katmanın hata verdi ya da çok yavaş. Alıştırmayı yeniden denetle.";
const FAILED = "Eğitim yarıda kaldı. Bağlantını denetle.";

const sheet = styleSheet("live.css", import.meta.url);

/** What a figure exports as `styled`: these styles and its own. */
export const liveStyles = (name, base) => Promise.all([sheet, styleSheet(name, base)]);

class PythonError extends Error {}

/**
 * Draws `index.first`, the recorded answer to `question()` as it now stands.
 *
 * - `python`: the dotted name of a `Live`, whose training has `index.slices` slices.
 * - `question()`: a list of JSON values for its `view`. `draw(view)` shows the answer.
 * - `results`: the nodes that are `aria-busy` while they show another question's answer.
 * - `spoken`, optional: the node whose changes a screen reader hears, outside the training.
 * - `opening`, `ready`: what to say before the training and after it.
 * - `exercise`, optional: the exercise whose solution the reader may use.
 * - `again`, optional: `[label, action]` for the button once the training is over.
 *
 * Returns the `controls`, and `ask`, to be called when the question may have changed.
 */
export function live({ python, index, question, draw, results, ...options }) {
  const { spoken, ready, opening, exercise, again } = options;
  const status = element("span", { class: "widget-state", role: "status" }, opening);
  const progress = element("progress", { max: index.slices, value: 0, "aria-label": "Eğitim" });
  const go = button("Ağı eğit", press, "main");
  const mine = element("input", { type: "checkbox", oninput: chooseLayer });
  const controls = box("trainer", go, box("progress", status, progress));
  if (exercise) controls.append(element("label", {}, mine, "Alıştırmada yazdığım katmanla"));

  let [done, code, busy, stopped, restart] = [0, "", false, false, false];
  const asking = () => JSON.stringify([code, question()]);
  let shown = asking();
  const isCurrent = () => shown === asking();
  const isTraining = () => restart || (!stopped && done < index.slices);
  const share = () => wholePercent(done / index.slices);

  function say(text, label) {
    write(status, text);
    if (label) write(go, label);
  }

  function mark() {
    for (const node of results) node.setAttribute("aria-busy", !isCurrent());
  }

  function onProgress({ loaded, total }) {
    const sizes = `${fixed(loaded / 1e6, 0)} / ${fixed(total / 1e6, 0)} MB`;
    say(loaded < total ? `Python iniyor: ${sizes}` : "Python başlatılıyor…");
  }

  /** Trains one slice more, if any is wanted, and answers the question as it stands by now. */
  async function step(call) {
    const [asked, values] = [asking(), [!stopped, restart, code, ...question()]];
    if (isTraining()) say(`Öğreniyor: ${share()}`, "Durdur");
    restart = false;
    const { value, error } = await call(python, values, code ? OWN_SECONDS : SECONDS);
    if (values[2] !== code) return; // the reader has changed the layer since
    if (error) throw new PythonError(JSON.stringify(error));
    [done, shown, progress.value] = [value.done, asked, value.done];
    spoken?.setAttribute("aria-live", isTraining() ? "off" : "polite");
    draw(value.view);
    // While the reader drags, every answer is a little late. Each restarts the wait before hiding.
    for (const node of results) {
      node.setAttribute("aria-busy", false);
      node.getBoundingClientRect();
    }
    mark();
  }

  async function work() {
    mark();
    if (busy) return;
    busy = true;
    if (isTraining()) say("Python bekleniyor…", "Durdur");
    try {
      do await withPython(step, onProgress);
      while (isTraining() || !isCurrent());
      if (done < index.slices) say(`Eğitim durdu: ${share()}. Ağı bu haliyle dene.`, "Sürdür");
      else say(code ? "Ağ senin katmanınla eğitildi." : ready, again?.[0] ?? "Baştan eğit");
    } catch (error) {
      console.warn(error);
      [done, progress.value] = [0, 0];
      say(code && error instanceof PythonError ? OWN_FAILED : FAILED, "Yeniden dene");
    }
    busy = false;
  }

  function ask() {
    if (isCurrent()) mark();
    else work();
  }

  function solution() {
    const { solved, code = "" } = loadExercise(exercise);
    return mine.checked && solved ? code : "";
  }

  function press(event) {
    if (busy && isTraining()) {
      if (event.detail > 1) return; // a double click means to start
      [stopped, restart] = [true, false];
      return say("Durduruluyor…", "Sürdür");
    }
    if (done === index.slices && again) return again[1]();
    if (done === index.slices) [done, restart] = [0, true];
    code = solution() || code;
    stopped = false;
    work();
  }

  function chooseLayer(event) {
    event.stopPropagation();
    if (mine.checked && !solution()) {
      mine.checked = false;
      return say(UNSOLVED);
    }
    [code, done, stopped] = [solution(), 0, false];
    work();
  }

  draw(index.first);
  return { controls, ask };
}
