// What replay_data.cpp writes into the page. A state is known by its position: its place in the
// order of discovery. Turn n is the n-th dequeue, and takes position n - 1 in hand.

/**
 * @typedef {object} SearchData
 * @property {number} states How many the page holds.
 * @property {number} discovered How many the search found; more, if the page had to stop early.
 * @property {number} starts
 * @property {number} turns
 * @property {number | null} goal
 * @property {"found" | "unreachable" | "explored" | "limit"} status
 * @property {string} outcome
 * @property {string} parents Packed: after the starts, each predecessor less the one before.
 * @property {string} moves Packed, for the first turns: a count, then for each move its label and
 *     how far its end lies before the back of the queue.
 * @property {string[]} labels
 * @property {Record<number, string>} names Some states' texts, where these are more than a cell.
 * @property {Record<number, string>} pictures
 * @property {MapData | null} map
 */

/**
 * The map is in tiles, which are cells unless it is very large.
 * @typedef {object} MapData
 * @property {number[]} first The level, row and column of the first cell.
 * @property {number} levels
 * @property {number} rows
 * @property {number} cols
 * @property {number} scale Cells along a tile's side.
 * @property {number} origin
 * @property {number} depth The levels of a 3-D map, or 0. Any more are copies, as for key sets.
 * @property {string[]} levelNames
 * @property {string} caveat
 * @property {string[]} symbols Floor, wall, and then the map's own.
 * @property {string} terrain Packed: each tile's symbol.
 * @property {string} goals Packed: tiles.
 * @property {number[][]} jumps
 * @property {string} cells Packed: each state's jump from its predecessor, or the start before it.
 */

/**
 * Base 26, lowest digit first; a number's last digit is a small letter and the others capitals.
 * @param {string} text
 * @returns {Uint32Array}
 */
export function unpack(text) {
  const numbers = new Uint32Array(text.length);
  let count = 0;
  let weight = 1;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    const last = code >= 97;
    numbers[count] += (code - (last ? 97 : 65)) * weight;
    weight = last ? 1 : weight * 26;
    if (last) count++;
  }
  return numbers.subarray(0, count);
}
