// Making elements. Text only ever enters the page as text nodes, so it cannot become markup.
import { tr } from "./messages.js";

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byIdAs(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page lacks #${id}`);
  return found;
}

/** @param {string} id */
export function byId(id) {
  return byIdAs(id, HTMLElement);
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * Scrolls a box, and never the page, until a point of its contents is in view.
 * @param {HTMLElement} box
 * @param {number} x
 * @param {number} y
 */
export function reveal(box, x, y) {
  const { scrollLeft, scrollTop, clientWidth, clientHeight } = box;
  if (x < scrollLeft + 40 || x > scrollLeft + clientWidth - 120)
    box.scrollLeft = x - clientWidth / 2;
  if (y < scrollTop + 20 || y > scrollTop + clientHeight - 70) box.scrollTop = y - clientHeight / 2;
}

const numberFormat = new Intl.NumberFormat("en");

/** @param {number} number */
export function withCommas(number) {
  const text = numberFormat.format(number);
  return number > Number.MAX_SAFE_INTEGER ? tr("about {number}", { number: text }) : text;
}

/** A Chinese character is as wide as two letters. @param {string} text */
export function columnsOf(text) {
  return text.replace(/[\u2e80-\uffff]/g, "xx").length;
}

/**
 * The whole numbers from `first` up to `end`.
 * @param {number} first
 * @param {number} end
 */
export function range(first, end) {
  return Array.from({ length: Math.max(end - first, 0) }, (_, i) => first + i);
}

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export function clamp(value, low, high) {
  return Math.max(low, Math.min(value, high));
}
