// The reader's own file: which column is the label, and which are drawn.
// A new file or choice is a trial. What is open stays open until Python can draw the trial.

import { write } from "../common/dom.js";
import { acceptDrops, filePicker } from "../run/picker.js";
import { files } from "../run/runtime.js";
import { button } from "../widgets/controls.js";
import { menu, part } from "./parts.js";
import { questions } from "./questions.js";

const ASK = "Bir CSV ya da Excel dosyası seç. Dosya bu cihazdan çıkmaz; bağlantıya da yazılmaz.";
const WAITING = "Dosya henüz açılmadı; nedeni Veri kutusunda yazıyor.";
const UNREAD = { label: "", columns: [], keywords: {}, found: {} };

const pairs = (names = []) => names.map((name) => [name, name]);

/** Two files may have one name, and the worker is only sent bytes that it has not yet seen. */
function deliver(source) {
  if (files.get(source.name) === source.bytes) return;
  source.bytes = source.bytes.slice();
  files.clear();
  files.set(source.name, source.bytes);
}

/** `survey(name, label, columns, keywords)` asks Python. `onOpen` hears of each accepted trial. */
export function ownFile({ survey, onOpen }) {
  let open, trial; // each a `source`, the reader's choices as in UNREAD, and what Python `found`
  let wanted = false; // the file is the chosen data
  let queue = Promise.resolve();
  const shown = () => trial ?? open;
  const picker = filePicker(part("picker"), "Dosya seç", (name, bytes) =>
    attempt({ ...UNREAD, source: { name, bytes } }),
  );
  const change = (patch) => attempt({ ...shown(), ...patch });
  const label = menu("Etiket", [], (name) => {
    const { task: _, ...keywords } = shown().keywords; // that answer was about the old label
    change({ label: name, keywords });
  });
  const doubts = questions((keywords) => change({ keywords }));
  const axes = ["Yatay eksen", "Dikey eksen"].map((title, at) =>
    menu(title, [], (name) => {
      // Taking the other axis's column swaps the two.
      const { columns } = shown();
      const swapped = (own) => (own === name ? columns[at] : own);
      change({ columns: columns.map((own, i) => (i === at ? name : swapped(own))) });
    }),
  );
  const back = button("Vazgeç", () => {
    trial = undefined;
    show();
    picker.row.firstChild.focus();
  });
  picker.row.append(back);
  const node = part("file", picker.root, doubts.node, label.node, ...axes.map((own) => own.node));

  function show() {
    const { source, found, columns, ...own } = shown() ?? UNREAD;
    const reading = trial && !trial.found.problem;
    node.hidden = !wanted && !trial;
    back.hidden = !trial || reading;
    write(picker.status, reading ? `${source.name} okunuyor…` : (source?.name ?? ""));
    const kept = open && found.problem ? ` Vazgeçersen ${open.source.name} ile sürdürürsün.` : "";
    write(picker.warning, (found.problem ?? "") + kept);
    doubts.show(found);
    label.node.hidden = !found.names;
    label.offer(pairs(found.names));
    label.show(own.label);
    for (const [at, axis] of axes.entries()) {
      axis.node.hidden = at >= columns.length;
      axis.offer(pairs(found.numeric));
      axis.show(columns[at]);
    }
  }

  async function read(mine) {
    if (mine !== trial) return;
    deliver(mine.source);
    const found = await survey(mine.source.name, mine.label, mine.columns, mine.keywords);
    const { label = mine.label, columns = mine.columns } = found;
    const tried = { ...mine, label, columns, found };
    if (!found.problem) open = tried;
    if (open) deliver(open.source);
    if (mine === trial) trial = found.problem ? tried : undefined;
    show();
    if (found.problem) picker.warning.scrollIntoView({ block: "nearest" });
    else onOpen();
  }

  function attempt(next) {
    const mine = { ...next, found: { ...next.found, problem: undefined, questions: [] } };
    trial = mine;
    show();
    queue = queue.then(() => read(mine));
  }

  show();
  // A file that is refused unread, such as one too large, must not be refused in a hidden box.
  const take = async (dropped) => {
    await picker.take(dropped);
    if (picker.warning.textContent) node.hidden = false;
  };
  acceptDrops([{ ...picker, take }]);
  return {
    node,
    show({ data }) {
      wanted = data === "dosya";
      node.hidden = !wanted && !trial;
    },
    /** The open file's part of the settings. */
    chosen() {
      if (!open) return undefined;
      const { source, label, columns, keywords } = open;
      return { file: source.name, label, columns, keywords };
    },
    missing: () => (open ? "" : trial ? WAITING : ASK),
  };
}
