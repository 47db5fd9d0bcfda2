// The student's program for the open problem: typed, pasted or opened, and kept through a reload.
import { byId, byIdAs } from "../../views/replay/page/dom.js";
import { tr } from "../../views/replay/page/messages.js";
import { recall, remember } from "../page/storage.js";

/** @typedef {typeof import("./editor.js").Editor} EditorClass */

const MOST_BYTES = 256 << 10;
/** @type {Record<string, string>} */
const FILE_NAMES = { c: "main.c", cpp: "main.cpp", python: "main.py" };
/** @type {[string, RegExp][]} */
const ENDINGS = [
  ["cpp", /\.C$/],
  ["c", /\.c$/],
  ["cpp", /\.(cpp|cc|cxx|c\+\+)$/i],
  ["python", /\.py$/i],
  ["java", /\.java$/i],
];

/** @param {string} text @param {string} chosen The language until now. */
function languageOf(text, chosen) {
  if (/^\s*import\s+java\.|\bstatic\s+void\s+main\s*\(\s*String/m.test(text)) return "java";
  if (/\busing\s+namespace\b|include\s*<(\w+|bits\/stdc\+\+\.h)>/.test(text)) return "cpp";
  if (/#\s*include\s*[<"]/.test(text)) return chosen === "c" ? "c" : "cpp";
  return /^(def|import|from) .*[^;]$|^(while|for) \w.*:|\binput\(\)/m.test(text)
    ? "python"
    : chosen;
}

const tooLarge = () =>
  new Error(tr("The page takes a program of up to {size} KiB.", { size: MOST_BYTES >> 10 }));

export class Draft {
  chooser = byIdAs("program-language", HTMLSelectElement);
  input = byIdAs("own-input", HTMLTextAreaElement);
  name = "";
  highlighted = "";
  /** @type {Uint8Array | undefined} An opened file's own, in any encoding, until it is edited. */
  bytes;

  /** @param {EditorClass} Editor @param {() => void} onChange */
  constructor(Editor, onChange) {
    this.onChange = onChange;
    this.editor = new Editor(byId("editor"), tr("Paste your program here"), (pasted) => {
      this.bytes = undefined;
      if (pasted) this.chooser.value = languageOf(this.editor.text, this.language);
      this.changed();
    });
    this.chooser.addEventListener("change", () => this.changed());
    this.input.addEventListener("input", () => this.save());
  }

  get language() {
    return this.chooser.value;
  }

  /** Whether it is taken for C++, and shows no sign of that. */
  get mayBeC() {
    return this.language === "cpp" && languageOf(this.editor.text, "c") === "c";
  }

  save() {
    const { language, editor, input } = this;
    const kept = input.value.length <= MOST_BYTES ? input.value : "";
    remember(`program-${this.name}`, { language, text: editor.text, input: kept });
  }

  changed() {
    if (this.highlighted !== this.language) {
      this.highlighted = this.language;
      queueMicrotask(() => this.editor.highlightAs(this.language)); // not within an edit
    }
    this.save();
    this.onChange();
  }

  /** @param {string} name The problem's. */
  restore(name) {
    const { language, text, input } = recall(`program-${name}`) ?? {};
    this.name = name;
    this.bytes = undefined;
    this.editor.text = String(text ?? "");
    this.input.value = input ?? "";
    if (text) this.chooser.value = language;
    this.changed();
  }

  /** Throws an Error with a message for the reader. @param {File} file */
  async open(file) {
    if (file.size > MOST_BYTES) throw tooLarge();
    const bytes = new Uint8Array(await file.arrayBuffer());
    const text = new TextDecoder().decode(bytes);
    const byEnding = ENDINGS.find(([, ending]) => ending.test(file.name))?.[0];
    this.chooser.value = byEnding ?? languageOf(text, this.language);
    this.editor.text = text;
    this.bytes = bytes;
    this.changed();
  }

  /** Throws likewise. @returns {import("./types.js").Program} */
  program() {
    const bytes = this.bytes ?? new TextEncoder().encode(this.editor.text);
    if (bytes.length > MOST_BYTES) throw tooLarge();
    if (this.editor.text.trim() === "") throw new Error(tr("Paste or open a program first."));
    return { name: FILE_NAMES[this.language], language: this.language, bytes: [...bytes] };
  }
}
