// What replay_data.cpp writes into the page. A state is known by its position: its place in the
// order of discovery. A cheaper route to it gets a new position, which replaces the old one. In
// turn n, the n-th state leaves the queue, which may be a deque or a heap.

/**
 * @typedef {object} SearchData
 * @property {"bfs" | "zero-one" | "dijkstra" | "astar" | "dfs" | "greedy"} algorithm
 * @property {number} states How many the page holds.
 * @property {number} discovered How many the search found; more, if the page had to stop early.
 * @property {number} starts
 * @property {string} ask
 * @property {string} seeds Packed: 1 for each state that begins a region.
 * @property {number} turns
 * @property {number | null} goal
 * @property {"found" | "unreachable" | "explored" | "limit"} status
 * @property {boolean} depthLimited
 * @property {string} outcome
 * @property {string} found Packed: how many states each turn reaches or improves.
 * @property {string} settled Packed, signed: each turn's state, less the one after the last turn's.
 * @property {string} prices Packed, signed: the cost of the move into each state, less 1.
 * @property {string} estimates Packed: each state's, for A* and greedy search.
 * @property {string} replaced Packed: how far before each state is the one that it replaces, or 0.
 * @property {string} order Packed, signed: the states as the queue ranks them, each less its index.
 * @property {string} moves Packed, for the first turns: a count, then for each move its label, how
 *     far its end lies before the newest state, and in a search by costs its cost.
 * @property {string[]} labels
 * @property {Record<number, string>} names Some states' texts, where these are more than a cell.
 * @property {string[]} firstNames More of them, from the first state on.
 * @property {Record<number, string>} pictures
 * @property {Record<number, string>} pathLabels By step, for each end of the path.
 * @property {import("./graph_view.js").GraphData | null} graph For a small space without a map.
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
 * @property {boolean} chess Columns are lettered, and rows count from 1.
 * @property {number} depth The levels of a 3-D map, or 0. Any more are copies, as for key sets.
 * @property {string[]} levelNames
 * @property {string} caveat
 * @property {string[]} symbols Floor, wall, and then the map's own.
 * @property {string} terrain Packed: each tile's symbol.
 * @property {string} goals Packed: tiles.
 * @property {number[] | null} exit The rows and columns of a last move that leaves the map.
 * @property {string} changes Packed, in order of time: a tile, a time, and its symbol from then on.
 * @property {number[][]} jumps
 * @property {string} cells Packed: each state's jump from its predecessor, or the start before it.
 */

/**
 * Base 26, lowest digit first; a number's last digit is a small letter and the others capitals.
 * @param {string} text
 * @param {number} [length] Zeros are added up to it.
 * @returns {Float64Array}
 */
export function unpack(text, length) {
  const numbers = new Float64Array(length ?? text.length);
  let count = 0;
  let weight = 1;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    const last = code >= 97;
    numbers[count] += (code - (last ? 97 : 65)) * weight;
    weight = last ? 1 : weight * 26;
    if (last) count++;
  }
  return numbers.subarray(0, length ?? count);
}

/**
 * The same, where 0, 1, 2, 3 and so on stand for 0, -1, 1, -2.
 * @param {string} text
 * @param {number} length
 */
export function unpackSigned(text, length) {
  const numbers = unpack(text, length);
  return text === "" ? numbers : numbers.map((n) => (n % 2 === 0 ? n / 2 : -(n + 1) / 2));
}
