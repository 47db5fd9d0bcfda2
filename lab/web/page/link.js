// What follows the # of the page's address:
//   poj3984      a scenario           poj3984/2   its second case
//   lesson=3     a lesson's task      map=...     a whole scenario, packed
import { base64Of, bytesOf, piped } from "./bytes.js";
import { words } from "./words.js";

const MOST_LINK_CHARACTERS = 16_000;
const MOST_UNPACKED_BYTES = 2_000_000;
const DEEPEST = 32;
export const MOST_ROUTE_CELLS = 5000;
const FARTHEST_CELL = 1e9;

/**
 * @typedef {object} Shared
 * @property {import("./types.js").Keys} keys
 * @property {unknown} [name] Of the scenario that it came from.
 * @property {unknown} [rival] An algorithm to compare with.
 * @property {unknown} [route] Somebody's own, to be drawn beside the lab's. See isRoute.
 */

/**
 * Whether it is a list of cells, each written as a scenario's start is. They need not be legal.
 * @param {unknown} route
 * @returns {route is number[][]}
 */
export function isRoute(route) {
  if (!Array.isArray(route) || route.length === 0 || route.length > MOST_ROUTE_CELLS) return false;
  const isCell = (/** @type {unknown} */ cell) =>
    Array.isArray(cell) &&
    (cell.length === 2 || cell.length === 3) &&
    cell.every((number) => Number.isInteger(number) && Math.abs(number) <= FARTHEST_CELL);
  return route.every(isCell);
}

/** Throws an Error with a message for the reader. @param {Shared} shared */
export async function packLink(shared) {
  if (shared.route && !isRoute(shared.route)) throw new Error(words.badRoute(MOST_ROUTE_CELLS));
  const json = new Blob([JSON.stringify(shared)]);
  const text = base64Of(await piped(json, new CompressionStream("deflate")));
  if (text.length <= MOST_LINK_CHARACTERS && json.size <= MOST_UNPACKED_BYTES) return `map=${text}`;
  throw new Error(words.tooLargeToShare(MOST_LINK_CHARACTERS));
}

/**
 * Throws likewise. Whether the keys make a scenario is for the lab to say.
 * @param {string} text What follows "map=".
 * @returns {Promise<Shared>}
 */
export async function unpackLink(text) {
  const tooLarge = new Error(words.linkTooLarge(MOST_LINK_CHARACTERS, MOST_UNPACKED_BYTES / 1e6));
  if (text.length > MOST_LINK_CHARACTERS) throw tooLarge;
  let shared;
  try {
    const inflate = new DecompressionStream("deflate");
    const bytes = await piped(bytesOf(text), inflate, MOST_UNPACKED_BYTES);
    shared = JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    if (error instanceof RangeError) throw tooLarge;
  }
  if (typeof shared?.keys?.rule !== "string" || isDeeper(shared, DEEPEST)) {
    throw new Error(words.linkDamaged());
  }
  return shared;
}

/**
 * @param {unknown} value
 * @param {number} most
 * @returns {boolean}
 */
function isDeeper(value, most) {
  if (!value || typeof value !== "object") return false;
  return most === 0 || Object.values(value).some((inner) => isDeeper(inner, most - 1));
}
