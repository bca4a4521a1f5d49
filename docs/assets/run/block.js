// One block of the page: its code, the reader's edit of it, and its controls.

import { button, buttonRow, element, write } from "../common/dom.js";
import { CodeField } from "./field.js";
import { Panel } from "./panel.js";
import { Resets } from "./resets.js";
import { NOT_SAVED, ownWork, write as store } from "./store.js";

export class Block {
  panel = new Panel();
  #field;
  #unsaved = false;
  #warning = element("p", { class: "uyari", role: "alert" });
  #resets = new Resets(
    () => (this.edited ? { code: this.code } : undefined),
    ({ code = this.original }) => {
      this.#show(code);
      this.#save();
    },
  );

  constructor(root, number, { onRun, onEdit }) {
    const listing = root.querySelector("code");
    Object.assign(this, { root, number, listing, onRun, onEdit, key: root.dataset.block });
    this.code = this.original = listing.textContent.replace(/\n$/, "");
    this.#field = new CodeField({
      listing: root.querySelector("pre"),
      warning: this.#warning,
      code: () => this.code,
      label: `${number}. bloğun kodu`,
      onChange: (code) => this.rewrite(code),
      onRun,
    });
    const controls = buttonRow(
      `${number}. blok`,
      button("Çalıştır", onRun, "dugme--ana"),
      button("Düzenle", () => this.edit(0)),
      this.panel.stopButton,
      ...this.#resets.buttons,
    );
    root.append(controls, this.#warning, this.panel.element);
    // A click on the code edits it there, unless it ends a selection or is a finger scrolling by.
    listing.addEventListener("click", ({ pointerType }) => {
      const selection = getSelection();
      if (pointerType === "touch" || !selection.isCollapsed) return;
      const before = new Range();
      before.setStart(listing, 0);
      if (selection.anchorNode) before.setEnd(selection.anchorNode, selection.anchorOffset);
      this.edit(before.toString().length);
    });
  }

  get edited() {
    return this.code !== this.original;
  }

  warn(text) {
    write(this.#warning, text);
  }

  // Shows what storage holds, unless that would replace typing which it refused to take.
  restore(entry) {
    if (this.#unsaved) return;
    this.#show(ownWork(entry).code ?? this.original);
    this.#resets.undo = entry?.undo;
  }

  // Changes the code as typing would.
  rewrite(code) {
    if (code === this.code) return;
    this.#show(code);
    this.#save();
  }

  // Opens the editor; with a `caret`, also focuses it.
  edit(caret) {
    return this.#field.open(caret);
  }

  #show(code) {
    if (code === this.code) return;
    this.listing.textContent = this.code = code; // the listing is what gets printed
    if (this.#field.isOpen) this.#field.setCode(code);
    else this.edit();
    this.#resets.refresh();
    this.onEdit();
  }

  #save() {
    const { undo } = this.#resets;
    const entry = this.edited
      ? { code: this.code, undo }
      : undo && { code: this.code, original: true, undo };
    this.#unsaved = !store("blocks", this.key, entry);
    this.warn(this.#unsaved && entry ? NOT_SAVED : "");
  }
}
