// The colour of each cell of the map, at a pixel a cell.
import { regionChannels, waveChannels } from "../../views/replay/page/palette.js";

/** @typedef {import("./map_canvas.js").Picture} Picture */

const SHADES = Array.from({ length: 257 }, (_, shade) => waveChannels(shade / 256));
const COSTLY = [190, 140, 84];
const FREE = [226, 204, 255];

/** @param {string} colour Such as "#1b2330". */
function channelsOf(colour) {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

/**
 * @param {number[]} from
 * @param {number[]} to
 * @param {number} share
 */
function mixed(from, to, share) {
  return from.map((channel, i) => channel + (to[i] - channel) * share);
}

/** The cells that the rule has changed, by the time that the search has come to. */
export function changedSymbols(/** @type {Picture} */ { flood, turn }) {
  /** @type {Map<number, string>} */
  const symbols = new Map();
  if (!flood?.changes.length) return symbols;
  const { changes, reached, distances, turns } = flood;
  const latest = (/** @type {number} */ most, /** @type {number} */ one, /** @type {number} */ i) =>
    reached[i] <= turn + 1 ? Math.max(most, one - 1) : most;
  const time = turn >= turns ? Infinity : distances.reduce(latest, 0);
  for (let i = 0; changes[i + 1] <= time; i += 3) {
    symbols.set(changes[i], String.fromCharCode(changes[i + 2]));
  }
  return symbols;
}

/**
 * @param {Picture} picture
 * @param {import("../../views/replay/page/palette.js").Theme} theme
 */
export function cellColours(picture, theme) {
  const { terrain, flood, turn } = picture;
  const { levels, rows, cols, costs } = terrain.data;
  const { floor, wall, changed, route } = theme;
  const [bare, solid, spread, onRoute] = [floor, wall, changed, route].map(channelsOf);
  const changes = changedSymbols(picture);
  const spreading = flood?.changes.length ? String.fromCharCode(flood.changes[2]) : undefined;
  const image = new ImageData(cols, levels * rows);
  image.data.fill(255);
  terrain.cells.forEach((symbol, cell) => {
    const reached = flood?.reached[cell] && flood.reached[cell] <= turn + 1;
    let colour = bare;
    if (reached) {
      colour = SHADES[Math.round((256 * (flood.distances[cell] - 1)) / (flood.farthest || 1))];
      if (flood.ask === "regions") colour = regionChannels(flood.values[cell] - 1) ?? colour;
      const waiting = !flood.settled[cell] || flood.settled[cell] > turn + 1;
      if (waiting) colour = mixed(colour, [255, 255, 255], 0.5);
    }
    const cost = costs[symbol] ?? 1;
    if (cost !== 1) colour = mixed(colour, cost === 0 ? FREE : COSTLY, reached ? 0.75 : 1);
    if (spreading && (changes.get(cell) ?? symbol) === spreading) colour = spread;
    image.data.set(terrain.isWall(cell) ? solid : colour, 4 * cell);
  });
  if (flood && turn >= flood.turns && cols * rows > 40_000) {
    for (const cell of flood.path) image.data.set(onRoute, 4 * cell);
  }
  return image;
}
