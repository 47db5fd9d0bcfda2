// The editor, which is bundled apart from the page and loaded as a part.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Compartment } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** @typedef {import("./marks.js").Mark} Mark */

export class Editor {
  syntax = new Compartment();

  /**
   * @param {HTMLElement} parent
   * @param {string} invitation
   * @param {(pasted: boolean) => void} onEdit For the reader's own changes.
   */
  constructor(parent, invitation, onEdit) {
    const extensions = [
      lineNumbers(),
      lintGutter(),
      history(),
      bracketMatching(),
      indentUnit.of("    "),
      syntaxHighlighting(classHighlighter),
      placeholder(invitation),
      EditorView.contentAttributes.of({ "aria-label": invitation }),
      // Ctrl+Enter is the page's.
      keymap.of([{ key: "Mod-Enter", run: () => true }, ...defaultKeymap, ...historyKeymap]),
      keymap.of([indentWithTab]),
      this.syntax.of([]),
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        if (docChanged && !this.isSetting)
          onEdit(transactions.some((one) => one.isUserEvent("input.paste")));
      }),
    ];
    this.view = new EditorView({ parent, extensions });
  }

  get text() {
    return this.view.state.doc.toString();
  }

  set text(insert) {
    this.isSetting = true;
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert } });
    this.isSetting = false;
  }

  /** @param {string} language */
  highlightAs(language) {
    const syntax = language === "python" ? python() : cpp();
    this.view.dispatch({ effects: this.syntax.reconfigure(syntax) });
  }

  /** @param {Mark[]} marks */
  mark(marks) {
    const { state } = this.view;
    const inside = marks.filter(({ line }) => line >= 1 && line <= state.doc.lines);
    const diagnostics = inside.map(({ line, severity, message }) => {
      const { from, to, text } = state.doc.line(line);
      return { from: from + text.length - text.trimStart().length, to, severity, message };
    });
    this.view.dispatch(setDiagnostics(state, diagnostics));
  }

  /** @param {number} line */
  goTo(line) {
    const { doc } = this.view.state;
    const anchor = doc.line(Math.min(line, doc.lines)).from;
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });
    this.view.dispatch({ selection: { anchor }, effects });
    this.view.focus();
  }
}
