// Finds English in a page that should have none.

/** Names that Chinese text has too: of programs, algorithms, keys and units. */
const NAMES = "bfslab Boost Graph JavaScript BFS DFS Dijkstra Shift Ctrl Home End ns ms";

/** Runs in the page before its own script, and keeps all that it writes on a canvas. */
export function watchCanvas() {
  window.painted = new Set();
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    window.painted.add(text);
    fillText.call(this, text, ...rest);
  };
}

/** Runs in the page. Hidden text counts too. `code` selects the elements that hold no prose. */
function allTexts(code) {
  const texts = [...window.painted];
  for (const one of document.querySelectorAll(`:not(script, style, ${code})`)) {
    for (const name of ["title", "aria-label", "aria-valuetext", "label"]) {
      texts.push(one.getAttribute(name) ?? "");
    }
    for (const node of one.childNodes) if (node instanceof Text) texts.push(node.data);
  }
  return texts;
}

/** The texts with a Latin word other than those of `allowed`, or with a {value} left unfilled. */
export async function englishIn(page, code, allowed) {
  const known = `${NAMES} ${allowed}`.split(" ");
  const isEnglish = (text) =>
    /\{\w+\}/.test(text) || text.match(/[A-Za-z]{2,}/g)?.some((word) => !known.includes(word));
  return [...new Set(await page.evaluate(allTexts, code))].filter(isEnglish);
}
