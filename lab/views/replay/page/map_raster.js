// The map at a pixel a tile, its levels one under another. Moving in time repaints only the tiles
// of the states in between, which is what lets a million cells play smoothly.
import { NOWHERE } from "./board.js";
import { range } from "./dom.js";
import { regionChannels, waveChannels } from "./palette.js";

const SHADES = 1024;

/** As ImageData stores it, whatever the machine's byte order. @param {number[]} channels */
function pixelOf(channels) {
  return new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0];
}

/** @param {string} colour Such as "#1b2330". */
function pixelOfHex(colour) {
  return pixelOf([1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16)));
}

/** @param {HTMLCanvasElement} canvas */
export function contextOf(canvas) {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser cannot draw on a canvas");
  return context;
}

export class MapRaster {
  /**
   * @param {import("./search.js").Search} search
   * @param {import("./board.js").Board} board
   * @param {import("./table_view.js").TableView | null} table
   * @param {import("./palette.js").Theme} theme
   */
  constructor(search, board, table, theme) {
    this.regions = table?.ofRegions ? table.values : null;
    this.search = search;
    this.board = board;
    this.canvas = document.createElement("canvas");
    this.canvas.width = board.data.cols;
    this.canvas.height = board.data.rows * board.data.levels;
    this.image = new ImageData(this.canvas.width, this.canvas.height);
    this.pixels = new Uint32Array(this.image.data.buffer);
    this.shades = range(0, SHADES + 1).map((shade) => pixelOf(waveChannels(shade / SHADES)));
    this.floor = pixelOfHex(theme.floor);
    this.wall = pixelOfHex(theme.wall);
    this.changed = pixelOfHex(theme.changed);
    this.route = pixelOfHex(theme.route);
    this.discovered = this.walked = 0;
    this.onRoute = new Uint8Array(this.pixels.length);
    /** The picture at half its size, a quarter, and so on. @type {HTMLCanvasElement[]} */
    this.halves = [];
    for (let tile = 0; tile < this.pixels.length; tile++) this.pixels[tile] = this.pixel(tile);
    contextOf(this.canvas).putImageData(this.image, 0, 0);
  }

  /** @param {number} tile */
  pixel(tile) {
    const { board, search } = this;
    if (this.onRoute[tile]) return this.route;
    if (board.changes.length > 0 && board.symbol(tile) === board.spreading) return this.changed;
    const best = board.bestOn(tile, this.discovered);
    if (best === NOWHERE) return board.isWall(tile) ? this.wall : this.floor;
    if (this.regions?.[best]) return pixelOf(regionChannels(this.regions[best]));
    return this.shades[Math.round((SHADES * search.distances[best]) / (search.farthest || 1))];
  }

  /**
   * @param {number} discovered
   * @param {number} time
   * @param {number} walked How many of the path's states to paint.
   */
  update(discovered, time, walked) {
    const { tiles } = this.board;
    let [low, high] = [Infinity, -1];
    const repaint = (/** @type {number} */ tile) => {
      if (tile === NOWHERE) return;
      this.pixels[tile] = this.pixel(tile);
      low = Math.min(low, tile);
      high = Math.max(high, tile);
    };
    const [first, end] = [discovered, this.discovered].sort((a, b) => a - b);
    this.discovered = discovered;
    for (let state = first; state < end; state++) repaint(tiles[state]);
    for (let i = Math.min(walked, this.walked); i < Math.max(walked, this.walked); i++) {
      this.onRoute[tiles[this.search.path[i]]] = Number(i < walked);
      repaint(tiles[this.search.path[i]]);
    }
    this.walked = walked;
    this.board.setTime(time, repaint);
    if (high < 0) return;
    const { width } = this.canvas;
    const [top, bottom] = [Math.floor(low / width), Math.floor(high / width)];
    contextOf(this.canvas).putImageData(this.image, 0, 0, 0, top, width, bottom - top + 1);
  }
}

/**
 * Walls finer than the screen's pixels would show as false stripes. Halving averages them away.
 * @param {HTMLCanvasElement} picture At a pixel a tile.
 * @param {number} size Of a tile on the screen.
 * @param {HTMLCanvasElement[]} halves Kept from call to call.
 */
export function shrunkFor(picture, size, halves) {
  let [canvas, scale] = [picture, 1];
  for (let i = 0; size * scale * devicePixelRatio < 2; i++, scale *= 2) {
    const half = (halves[i] ??= document.createElement("canvas"));
    [half.width, half.height] = [Math.ceil(canvas.width / 2), Math.ceil(canvas.height / 2)];
    contextOf(half).drawImage(canvas, 0, 0, canvas.width / 2, canvas.height / 2);
    canvas = half;
  }
  return { canvas, scale };
}
