// The homework page: opens a student's notebook, runs their code, and gives the file to hand in.

import { button, buttonRow, element, withCode } from "../common/dom.js";
import { CodeField } from "../run/field.js";
import { Panel } from "../run/panel.js";
import { acceptDrops, filePicker } from "../run/picker.js";
import { loadExercise, NOT_SAVED, onChange, saveExercise } from "../run/store.js";
import { readNotebook, remember, remembered } from "./sheet.js";

const PYTHON = "lesson_code.publish.browser.inside.homework";
const root = document.querySelector("[data-homework]");
const stage = element("div");
let shown = []; // the open homework's tasks

// The file could be anybody's, so its words only ever become text.
function paragraph(text) {
  if (text.startsWith("    ")) {
    const code = element("code", { tabindex: 0 }, text.replace(/^ {4}/gm, ""));
    return element("pre", {}, code);
  }
  return element("p", {}, ...withCode(text));
}

// The code is stored as an exercise's is, so the progress page's backup takes it along.
function taskBox(sheet, { name, title, text, starter }, onEdit) {
  const key = `odev-${sheet.id}-${name}`;
  const listing = element("code", { tabindex: 0 });
  const box = element("div", { class: "alistirma__kod" }, element("pre", {}, listing));
  const warning = element("p", { class: "uyari", role: "alert" });
  const panel = new Panel();
  let tried; // the code that the panel speaks of
  let isSaved = true;
  const code = () => listing.textContent;
  const field = new CodeField({
    listing: box.firstChild,
    warning,
    code,
    label: `${title}: kodun`,
    onChange(text) {
      show(text);
      isSaved = saveExercise(key, { code: text === starter ? undefined : text });
      warning.textContent = isSaved ? "" : NOT_SAVED;
    },
    onRun: check,
  });

  function show(text) {
    if (text === code()) return;
    listing.textContent = text;
    field.setCode(text);
    panel.markStale(tried !== undefined && tried !== text, "Yeniden dene.");
    onEdit();
  }

  function check() {
    if (panel.busy) return;
    tried = code();
    panel.markStale(false);
    panel.call(`${PYTHON}.check`, sheet, name, tried);
  }

  const edit = () => field.open(code().includes("...") ? code().indexOf("...") + 3 : code().length);
  const restore = () => isSaved && show(loadExercise(key).code ?? starter);
  listing.addEventListener("click", () => getSelection().isCollapsed && edit());
  restore();
  const view = element(
    "section",
    { class: "alistirma", "aria-label": title, style: "padding-bottom: 0.5rem" },
    element("p", { class: "alistirma__baslik" }, element("strong", {}, title)),
    ...text.split("\n\n").map(paragraph),
    box,
    buttonRow(
      title,
      button("Örnekte dene", check, "dugme--ana"),
      button("Kodu yaz", edit),
      panel.stopButton,
    ),
    warning,
    panel.element,
  );
  return { name, code, restore, view };
}

function open(sheet) {
  const panel = new Panel();
  let handed; // the codes that the offered file came from
  const codes = () => Object.fromEntries(tasks.map(({ name, code }) => [name, code()]));
  const isStale = () => handed !== undefined && handed !== JSON.stringify(codes());
  const onEdit = () => panel.markStale(isStale(), "Dosyayı yeniden hazırla.");
  const tasks = sheet.tasks.map((task) => taskBox(sheet, task, onEdit));

  function handIn() {
    if (panel.busy) return;
    handed = JSON.stringify(codes());
    onEdit();
    panel.call(`${PYTHON}.save`, sheet, codes());
  }

  shown = tasks;
  const who = [sheet.code, sheet.number, sheet.name].filter(Boolean).join(" ");
  picker.status.textContent = `${sheet.title} · ${who}`;
  stage.replaceChildren(
    ...tasks.map(({ view }) => view),
    buttonRow("Teslim", button("Teslim dosyasını hazırla", handIn, "dugme--ana"), panel.stopButton),
    panel.element,
  );
}

function take(name, bytes) {
  const { sheet, problem } = readNotebook(bytes);
  if (!sheet) return picker.warning.replaceChildren(`${name} ${problem}`);
  remember(sheet);
  open(sheet);
}

const picker = filePicker(element("div"), "Ödev defterini seç", take, "");
root.replaceChildren(picker.root, stage);
acceptDrops([picker]);
onChange(() => {
  for (const { restore } of shown) restore();
});
const earlier = remembered();
if (earlier) open(earlier);
