// Which lines of the program to mark, and with what words.

/** @typedef {{line: number, severity: "error" | "warning", message: string}} Mark */

const MOST_MARKS = 50;

/**
 * @param {import("./types.js").Outcome} outcome
 * @returns {Mark[]}
 */
export function marksOf({ compiler, location, verdict }) {
  /** @type {Mark[]} */
  const marks = [];
  let libraryError = "";
  for (const said of compiler.split("\n")) {
    const [, file, line, kind, text] = /^(\S+?):(\d+):\d+: (?:fatal )?(\w+): (.*)/.exec(said) ?? [];
    const own = /^main\.\w+$/.test(file ?? "");
    if (kind === "error") libraryError = own ? "" : text;
    // An error inside the library belongs to the student's line that led there.
    const message = kind === "note" ? libraryError : text;
    if (!own || !message) continue;
    marks.push({ line: Number(line), severity: kind === "warning" ? kind : "error", message });
    libraryError = "";
  }
  const python = /^ {2}File "main\.py", line (\d+)\n[^]*?^(\w+: .*)/m.exec(compiler);
  if (python) marks.push({ line: Number(python[1]), severity: "error", message: python[2] });
  if (location && verdict !== "compile-error")
    marks.unshift({ line: location.line, severity: "error", message: location.text });
  return marks.slice(0, MOST_MARKS);
}
