// The code editor. It brings CodeMirror with it, so import it only when the reader wants it.

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "../../vendor/editor/codemirror-commands.js";
import { pythonLanguage } from "../../vendor/editor/codemirror-lang-python.js";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "../../vendor/editor/codemirror-language.js";
import { EditorView, keymap, lineNumbers } from "../../vendor/editor/codemirror-view.js";
import { highlightCode, tagHighlighter, tags } from "../../vendor/editor/lezer-highlight.js";
import { element } from "../common/dom.js";

const HELP = "Ctrl/⌘+Enter çalıştırır. Tab girinti verir; çıkmak için önce Esc, sonra Tab.";

// Material's own variables, so that both themes look like the page's other code.
const COLOURS = Object.entries({
  keyword: [tags.keyword, tags.bool, tags.null],
  string: [tags.string, tags.special(tags.string)],
  number: tags.number,
  comment: tags.comment,
  function: [tags.function(tags.definition(tags.variableName)), tags.className],
}).map(([name, tag]) => ({ tag, color: `var(--md-code-hl-${name}-color)` }));
const colours = HighlightStyle.define(COLOURS);

// The nodes of code that is only read, in the editor's colours.
export function coloured(code) {
  const nodes = [];
  const colourOf = tagHighlighter(COLOURS.map(({ tag, color }) => ({ tag, class: color })));
  const add = (text, colour) => {
    nodes.push(colour ? element("span", { style: `color: ${colour}` }, text) : text);
  };
  highlightCode(code, pythonLanguage.parser.parse(code), colourOf, add, () => add("\n"));
  return nodes;
}

const theme = EditorView.theme({
  "&": { background: "var(--md-code-bg-color)", color: "var(--md-code-fg-color)" },
  "&.cm-focused": { outline: "2px solid var(--md-accent-fg-color)" },
  ".cm-scroller": { fontFamily: "var(--md-code-font-family)", lineHeight: "1.4" },
  ".cm-content": { padding: "0.77em 0", caretColor: "var(--md-code-fg-color) !important" },
  ".cm-gutters": {
    background: "var(--md-code-bg-color)",
    color: "var(--md-code-fg-color)",
    borderColor: "var(--md-default-fg-color--lightest)",
  },
});

let made = 0;

// `onChange(code)` hears the reader's edits, not `setCode`; `onRun` hears Ctrl/Cmd+Enter.
export function createEditor({ code, label, onChange, onRun }) {
  const help = element("p", { class: "duzenleyici-yardim", id: `yardim-${++made}` }, HELP);
  const run = () => {
    onRun();
    return true;
  };
  let setting = false;
  const view = new EditorView({
    doc: code,
    extensions: [
      pythonLanguage,
      syntaxHighlighting(colours),
      theme,
      lineNumbers(),
      history(),
      bracketMatching(),
      indentOnInput(),
      indentUnit.of("    "),
      keymap.of([
        { key: "Mod-Enter", run },
        { key: "Ctrl-Enter", run },
        // The default binding of Escape would keep the key from releasing Tab after a selection.
        ...defaultKeymap.filter(({ key }) => key !== "Escape"),
        ...historyKeymap,
        indentWithTab,
      ]),
      EditorView.contentAttributes.of({
        "aria-label": label,
        "aria-describedby": help.id,
        tabindex: "0",
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && !setting) onChange(state.doc.toString());
      }),
    ],
  });
  const root = element("div", { class: "duzenleyici" }, view.dom, help);
  // Material takes single letters as shortcuts: "n" would leave for the next lesson.
  root.addEventListener("keydown", (event) => event.stopPropagation());
  // A reader tabbing through the page passes by; Tab indents only after a click or another key.
  root.addEventListener("focusin", ({ relatedTarget }) => {
    if (relatedTarget) view.setTabFocusMode(Infinity);
  });
  root.addEventListener("click", () => view.setTabFocusMode(false));
  return {
    element: root,
    // Undo brings the reader's code back.
    setCode(text) {
      if (text === view.state.doc.toString()) return;
      setting = true;
      const changes = { from: 0, to: view.state.doc.length, insert: text };
      view.dispatch({ changes, annotations: isolateHistory.of("full") });
      setting = false;
    },
    // Places the caret or a selection, in characters from the start.
    focus(anchor, head = anchor) {
      if (head <= view.state.doc.length) view.dispatch({ selection: { anchor, head } });
      view.focus();
      view.setTabFocusMode(false);
    },
  };
}
