// A page's exercises: the code to write, the hints, and what has been solved.

import { button, buttonRow, element, withCode, write } from "../common/dom.js";
import { CodeField } from "./field.js";
import { backupOffer } from "./keeping.js";
import { Panel } from "./panel.js";
import { Resets } from "./resets.js";
import { loadExercise, NOT_SAVED, onChange, saveExercise } from "./store.js";
import { MARKS, mark, reply } from "./typed.js";

const CHANGED = "Kod denetlenirken değişti. Yeniden denetle.";

const titleOf = (root) => root.querySelector("strong").textContent;

// Each of the two kinds takes `save(changes)`, and returns what shows a saved entry.
function codeAnswer(root, save, warning) {
  const box = root.querySelector(".alistirma__kod");
  const listing = box.querySelector("code");
  const starter = listing.textContent.replace(/\n$/, "");
  const panel = new Panel();
  const resets = new Resets(
    () => (code === starter ? undefined : { code }),
    (work) => change(work.code ?? starter),
  );
  let code = starter;
  let graded; // the code that the panel speaks of
  const field = new CodeField({
    listing: box.querySelector("pre"),
    warning,
    code: () => code,
    label: `${titleOf(root)}: kodun`,
    onChange: change,
    onRun: check,
  });

  function setGraded(text) {
    graded = text;
    panel.markStale(graded !== undefined && graded !== code, "Yeniden denetle.");
  }

  function dropVerdict() {
    panel.clear();
    setGraded(undefined);
  }

  // Every change of the code comes through here, another tab's too.
  function show(text) {
    if (text === code) return;
    listing.textContent = code = text; // the listing is what gets printed
    field.setCode(text);
    resets.refresh();
    // Praise goes. A mistake stays, marked as stale, to be read while it is being mended.
    if (panel.output.querySelector(".cikti-iyi")) dropVerdict();
    else setGraded(graded);
  }

  function change(text) {
    show(text);
    save({ code: code === starter ? undefined : code, undo: resets.undo });
  }

  function edit() {
    const blank = code.indexOf("...");
    field.open(blank < 0 ? code.length : blank + 3);
  }

  async function check() {
    if (panel.busy) return;
    setGraded(code);
    const name = root.dataset.exercise;
    const verdict = await panel.call("lesson_code.exercises.grade_code", name, code);
    if (!verdict) return;
    if (graded !== code) {
      dropVerdict();
      return panel.say(CHANGED);
    }
    const [sign, kind] = verdict.passed ? [MARKS.right, "iyi"] : [MARKS.wrong, "kotu"];
    panel.say(sign, kind).append(...withCode(verdict.message));
    for (const [label, text] of verdict.details) {
      panel.say(`${label}:`);
      panel.say(text, label === "Hata" ? "hata" : "metin");
    }
    if (verdict.passed) save({ solved: true });
  }

  listing.addEventListener("click", () => getSelection().isCollapsed && edit());
  const controls = buttonRow(
    titleOf(root),
    button("Denetle", check, "dugme--ana"),
    button("Kodu yaz", edit),
    panel.stopButton,
    ...resets.buttons,
  );
  box.after(controls, warning, panel.element);
  return (entry) => {
    show(entry.code ?? starter);
    resets.undo = entry.undo;
  };
}

function typedAnswers(root, save, warning) {
  const { number, steps } = JSON.parse(root.querySelector("script").textContent);
  const fields = [...root.querySelectorAll("input")];
  const resets = new Resets(typedWork, ({ answers }) => {
    typing = null;
    show(answers);
    saveShown();
  });
  const states = () => fields.map((field) => field.parentElement.dataset.state);
  let typing = null; // the field whose answer is unfinished: it is neither judged nor saved

  function typedWork() {
    const typed = fields.filter(({ value }) => value).map(({ name, value }) => [name, value]);
    return typed.length ? { answers: Object.fromEntries(typed) } : undefined;
  }

  const judge = (field) => mark(field, ...reply(number, steps[field.name], field.value));

  function show(answers = {}) {
    for (const field of fields.filter((field) => field !== typing)) {
      field.value = answers[field.name] ?? "";
      if (field.value) judge(field);
      else mark(field); // an empty field gets its hint only once the reader has been at it
    }
  }

  function saveShown() {
    const solved = states().every((state) => state === "right");
    save({ answers: typedWork()?.answers, solved, undo: resets.undo });
  }

  function finish() {
    if (!typing) return;
    judge(typing);
    typing = null;
    saveShown();
  }

  for (const [index, field] of fields.entries()) {
    field.addEventListener("input", () => {
      typing = field;
      mark(field);
      resets.refresh();
    });
    field.addEventListener("blur", finish);
    field.addEventListener("keydown", ({ key }) => {
      if (key !== "Enter") return;
      finish();
      if (judge(field) === "right") fields[index + 1]?.focus();
    });
  }
  addEventListener("pagehide", finish);
  fields.at(-1).parentElement.after(buttonRow(titleOf(root), ...resets.buttons), warning);
  return ({ answers, solved, undo }) => {
    show(answers);
    resets.undo = undo;
    if (solved && states().includes("wrong")) save({ solved: false }); // as an import can leave it
  };
}

function setUp(root) {
  const name = root.dataset.exercise;
  const badge = element("span", { class: "alistirma__cozuldu", role: "status" });
  const warning = element("p", { class: "uyari", role: "alert" });
  const folds = [...root.querySelectorAll(":scope > details")]; // the hints, then the solution
  const backup = backupOffer();
  let entry = loadExercise(name);
  let unsaved = {}; // what storage refused; it is offered again with the next change

  function showProgress() {
    const { solved, hints = 0 } = entry;
    write(badge, solved ? "✓ Çözüldü" : "");
    for (const [index, fold] of folds.entries()) {
      fold.classList.toggle("alistirma__sonra", !solved && index > hints);
    }
  }

  function save(changes) {
    Object.assign(entry, changes);
    const saved = saveExercise(name, Object.assign(unsaved, changes));
    if (saved) unsaved = {};
    if (saved && changes.solved) backup.offer();
    write(warning, saved ? "" : NOT_SAVED);
    showProgress();
  }

  function restore() {
    entry = { ...loadExercise(name), ...unsaved };
    showAnswer(entry);
    showProgress();
  }

  root.querySelector(".alistirma__baslik").append(badge);
  for (const [index, fold] of folds.entries()) {
    // Not on `toggle`: printing opens every fold.
    fold.firstElementChild.addEventListener("click", () => {
      if (index >= (entry.hints ?? 0)) save({ hints: index + 1 });
    });
  }
  const showAnswer = (root.querySelector("input") ? typedAnswers : codeAnswer)(root, save, warning);
  root.insertBefore(backup.place, folds[0] ?? null);
  restore();
  onChange(restore);
}

for (const root of document.querySelectorAll("[data-exercise]")) setUp(root);
