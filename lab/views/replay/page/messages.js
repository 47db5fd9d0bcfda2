// What a student reads, in the page's language, from the same catalogues as the command's. A
// message is a whole English sentence, written as a literal so that xgettext finds it:
//
//   tr("The goal {goal} is found.", { goal })
//   trN("{n} state is left.", "{n} states are left.", count)
//
// A page keeps its language until it is loaded again.

/**
 * @typedef {object} Catalogue
 * @property {string} name The language's name for itself.
 * @property {number[]} forms Which plural form suits each count below 200.
 * @property {Record<string, string[]>} messages
 */
/** @typedef {Record<string, string | number>} Values */

const LANGUAGE_KEY = "bfslab-language";
const IDEOGRAPH = /[\u3000-\u9fff\uff00-\uffef]/;
const TEXT_ATTRIBUTES = ["title", "aria-label", "placeholder", "alt"];

/** @type {Record<string, Catalogue>} */
const catalogues = JSON.parse(document.getElementById("catalogues")?.textContent || "{}");

/** Each language's code, and its name for itself. */
export const languages = new Map([["en", "English"]]);
for (const [code, { name }] of Object.entries(catalogues)) languages.set(code, name);

/** The page's own, unless it has `data-any-language`: then the reader's choice or the browser's. */
export const pageLanguage = (() => {
  const page = document.documentElement;
  if (!("anyLanguage" in page.dataset)) return page.lang;
  const wishes = [...navigator.languages];
  try {
    wishes.unshift(localStorage.getItem(LANGUAGE_KEY) ?? "");
  } catch {
    // A browser may forbid storage.
  }
  const codes = wishes.flatMap((wish) => [wish, wish.split("-")[0]]);
  return codes.find((code) => languages.has(code)) ?? "en";
})();

/** @param {string} code */
export function switchLanguage(code) {
  localStorage.setItem(LANGUAGE_KEY, code);
  location.reload();
}

/**
 * @param {string} key
 * @param {number} count
 */
function translation(key, count) {
  const catalogue = catalogues[pageLanguage];
  if (!catalogue || !Object.hasOwn(catalogue.messages, key)) return undefined;
  const forms = catalogue.messages[key];
  return forms[catalogue.forms[count < 200 ? count : 100 + (count % 100)]] ?? forms[0];
}

/**
 * @template T
 * @param {string} form
 * @param {Record<string, T>} values
 */
function withValues(form, values) {
  return form.split(/(\{\w+\})/).map((part, i) => {
    const name = part.slice(1, -1);
    return i % 2 === 1 && Object.hasOwn(values, name) ? values[name] : part;
  });
}

/**
 * A translation sets a value off with blanks in case it is Latin. Between ideographs they go.
 * @param {string} form
 * @param {Values} values
 */
function filled(form, values) {
  const add = (/** @type {string} */ text, /** @type {string} */ part) =>
    IDEOGRAPH.test(text.trimEnd().slice(-1)) && IDEOGRAPH.test(part.trimStart().charAt(0))
      ? text.trimEnd() + part.trimStart()
      : text + part;
  return withValues(form, values).map(String).reduce(add);
}

/**
 * @param {string} english
 * @param {Values} values
 */
export function tr(english, values = {}) {
  return filled(translation(english, 1) ?? english, values);
}

/**
 * In the form that suits the count, which {n} stands for, as in "1,000".
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Values} values
 */
export function trN(one, many, count, values = {}) {
  const form = translation(one, count) ?? (count === 1 ? one : many);
  return filled(form, { n: count.toLocaleString("en"), ...values });
}

/**
 * For a word with several meanings. Only the translator sees the context.
 * @param {string} context
 * @param {string} english
 * @param {Values} values
 */
export function trAs(context, english, values = {}) {
  return filled(translation(`${context}\u0004${english}`, 1) ?? english, values);
}

/** One after another, without the empty ones. Chinese has no blank there. @param {string[]} all */
export function sentences(...all) {
  const [head = "", ...rest] = all.filter(Boolean);
  return rest.reduce((a, b) => trAs("sentences", "{a} {b}", { a, b }), head);
}

/**
 * For a sentence with elements in it: `box.append(...trNodes("Press {key}.", { key }))`.
 * @param {string} english
 * @param {Record<string, Node | string>} values
 */
export function trNodes(english, values) {
  return withValues(translation(english, 1) ?? english, values);
}

/**
 * Translates what the HTML itself says: every title, aria-label, placeholder and alt, and the text
 * of each element with `data-tr`, whose value may be a context. Each element inside such a one
 * needs a name, and so `<p data-tr>Press <kbd data-as="key">P</kbd>.</p>` says "Press {key}.".
 * @param {ParentNode} root
 */
export function translatePage(root = document) {
  document.documentElement.lang = pageLanguage;
  const tidy = (/** @type {string} */ text) => text.replace(/[ \n]+/g, " ").trim();
  for (const one of root.querySelectorAll("*")) {
    for (const name of TEXT_ATTRIBUTES) {
      const found = translation(tidy(one.getAttribute(name) ?? ""), 1);
      if (found) one.setAttribute(name, found);
    }
    const context = one.getAttribute("data-tr");
    if (context === null) continue;
    /** @type {Record<string, Node>} */
    const parts = {};
    const pieces = [...one.childNodes].map((node) => {
      if (!(node instanceof Element)) return node.textContent;
      parts[node.getAttribute("data-as") ?? ""] = node;
      return `{${node.getAttribute("data-as")}}`;
    });
    const found = translation((context && `${context}\u0004`) + tidy(pieces.join("")), 1);
    if (found) one.replaceChildren(...withValues(found, parts));
  }
  for (const template of root.querySelectorAll("template")) translatePage(template.content);
}
