// The controls of kendi-verin.md. They only hand files to Python and write lines of the page's
// blocks, so the code always says what is being run.

import { button, element, write } from "../common/dom.js";
import { styleSheet } from "../common/sheet.js";
import { showView } from "./grid.js";
import { assign, blockOf, quoted, resetCall, settleArrows, textIn, valueIn } from "./lines.js";
import { notebookButton } from "./notebook.js";
import { Panel } from "./panel.js";
import { acceptDrops, filePicker } from "./picker.js";
import { edits, hooks, inputChanged, runLatest } from "./program.js";
import { files } from "./runtime.js";

const PYTHON = "lesson_code.publish.browser.inside.table_page";
const SAMPLES = [
  ["Penguenler", "penguenler", "tür"],
  ["Arabalar", "arabalar", "mpg"],
];
const PICKED = ["path", "new_path", "model_path", "rows"];
const renamed = new Set(); // names that no file on the reader's disk has

const place = (name) => document.querySelector(`[data-table="${name}"]`);
const isPages = (name) => blockOf(name).original.includes(`${name} = ${valueIn(name)}\n`);
const sameBytes = (a, b) => a.length === b.length && a.every((byte, at) => byte === b[at]);

// A file must not take the place of another that a block still names.
function freeName(name, wanted, bytes) {
  const others = PICKED.filter(
    (other) => other !== name && (name !== "path" || other !== "new_path"),
  );
  const isTaken = files.has(wanted) && others.some((other) => textIn(other) === wanted);
  const clashes = isTaken && !sameBytes(files.get(wanted), bytes);
  return clashes ? freeName(name, `yeni-${wanted}`, bytes) : wanted;
}

// A picker for the variable `name`. `onFile` hears the file's name, and whether it is a new one.
function pickerOf(name, words, onFile, accept) {
  const root = place(name);
  const take = (own, bytes) => {
    const called = freeName(name, own, bytes);
    const isNew = called !== textIn(name);
    renamed[called === own ? "delete" : "add"](called);
    files.set(called, bytes);
    assign(name, quoted(called));
    inputChanged(blockOf(name));
    onFile(called, isNew);
  };
  const picker = filePicker(root, words, take, accept);

  function refresh() {
    const called = textIn(name);
    let text = `${called} bu sekmede yok. Dosyayı yeniden seç; sayfa yenilenince unutulur.`;
    if (valueIn(name).startsWith("dataset_path")) {
      text = `Örnek dosya: ${called}. Kendi dosyanı sayfaya sürükleyip de bırakabilirsin.`;
    } else if (files.has(called)) {
      text = `Seçilen dosya: ${called}`;
      if (renamed.has(called)) text += ". Adı başka bir dosyanınkiyle aynıydı, değiştirildi.";
    } else if (!valueIn(name).startsWith('"') || isPages(name)) {
      text = "Dosyayı bu kutuya sürükleyip de bırakabilirsin.";
    }
    write(picker.status, text);
  }

  edits.addEventListener("edit", refresh);
  refresh();
  return picker;
}

// After each run of `block`, shows in `box` what its call of `called` asks or has read.
function asking(block, called, box, panel, onView) {
  const root = element("div", { class: "okunus" });
  box.append(root);

  async function rewrite(name, ...values) {
    const { code } = block;
    const changed = await panel.call(`${PYTHON}.${name}`, code, ...values);
    if (!changed || code !== block.code) return;
    block.rewrite(changed);
    settleArrows();
    runLatest(block);
  }

  const listeners = {
    onAnswer: (keywords) => rewrite("answer", called, keywords),
    onKind: (name, kind) => rewrite("set_kind", name, kind),
  };
  async function after(call, seconds) {
    const { value: view = {} } = await call(`${PYTHON}.view`, [Boolean(onView)], seconds);
    showView(root, view, listeners);
    onView?.(view);
    if (!view.questions) return;
    block.panel.clear();
    block.panel.say("Okuma durdu. Bloğun üstündeki kutuda yanıtını bekleyen soru var.", "kotu");
  }
  hooks.set(block, { after });
  return () => root.replaceChildren();
}

function firstStep() {
  const [panel, select, block] = [new Panel(), element("select"), blockOf("path")];
  const choice = element("label", { hidden: true }, "Tahmin edilecek sütun (etiket)", select);
  let listed; // the value of `path` whose columns the list holds
  let before; // the columns of the file that was open
  let latest = Promise.resolve();

  function list(names) {
    listed = valueIn("path");
    select.replaceChildren(...names.map((each) => new Option(each, each)));
    refresh();
  }

  function read() {
    settleArrows();
    runLatest(block);
  }

  function forgetFile() {
    assign("label", "None");
    resetCall(block, "read_table");
    resetCall(blockOf("new_path"), "write_predictions");
    assign("new_path", "path");
  }

  // A file that is only chosen again, perhaps mended, keeps its label and its keywords.
  function open(name, isSample, isNew, wanted) {
    const path = valueIn("path");
    listed = undefined;
    if (isNew) forgetFile();
    else if (!files.has(textIn("new_path"))) assign("new_path", "path");
    if (!files.has(textIn("rows"))) assign("rows", isPages("path") ? "bird" : "path");
    clear();
    settleArrows();
    refresh();
    latest = latest.then(async () => {
      const names = await panel.call(`${PYTHON}.names`, name, isSample);
      if (!names || path !== valueIn("path")) return;
      if (before ? quoted(before) !== quoted(names) : !names.includes(wanted)) forgetFile();
      if (textIn("label") === null) {
        assign("label", quoted(names.includes(wanted) ? wanted : names.at(-1)));
      }
      before = names;
      list(names);
      read();
    });
  }

  function refresh() {
    choice.hidden = listed !== valueIn("path");
    select.value = textIn("label");
  }

  const onFile = (name, isNew) => open(name, false, isNew, textIn("label"));
  const made = pickerOf("path", "Dosya seç", onFile);
  for (const [words, name, label] of SAMPLES) {
    const choose = () => {
      made.warning.textContent = "";
      assign("path", `dataset_path(${quoted(name)})`);
      open(name, true, true, label);
    };
    made.row.append(button(words, choose));
  }
  made.row.append(panel.stopButton);
  made.root.append(panel.element, choice);
  const clear = asking(block, "read_table", made.root, panel, ({ names }) => names && list(names));
  select.onchange = () => {
    assign("label", quoted(select.value));
    block.rewrite(block.code.replace(/,\s*task="[^"]*"/, "")); // that was the other label's
    read();
  };
  edits.addEventListener("edit", refresh);
  return made;
}

// A picker for rows to predict.
function predicting(name, words) {
  const [panel, block] = [new Panel(), blockOf(name)];
  const made = pickerOf(name, words, (_, isNew) => {
    if (isNew) resetCall(block, "write_predictions");
    clear();
    settleArrows();
    runLatest(block);
  });
  made.root.append(panel.element);
  const clear = asking(block, "write_predictions", made.root, panel);
  return made;
}

// With a model from the reader's disk, its block needs neither the training file nor its blocks.
function savedModel() {
  const block = blockOf("model_path");
  const onFile = () => {
    if (valueIn("rows") === "path") assign("rows", "bird");
    settleArrows();
    if (files.has(textIn("rows"))) runLatest(block);
    else place("rows").querySelector("button").focus();
  };
  const made = pickerOf("model_path", "Modeli seç", onFile, ".npz");
  hooks.get(block).isAlone = () => {
    const name = textIn("model_path");
    // Sent again each time, for the block that saves a model may have written over it.
    if (files.has(name)) files.set(name, files.get(name).slice());
    return files.has(name) || !isPages("model_path");
  };
  return made;
}

styleSheet("table.css", import.meta.url);
acceptDrops([
  firstStep(),
  predicting("new_path", "İkinci dosyayı seç"),
  predicting("rows", "Satırları seç"),
  savedModel(),
]);
const inUse = () => PICKED.map(textIn).filter((name) => renamed.has(name));
place("notebook").append(...notebookButton(() => inUse().map((name) => [name, files.get(name)])));
