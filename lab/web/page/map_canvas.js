// Draws a terrain, and over it a search as far as some turn. The layout is the replay page's.
import { Board } from "../../views/replay/page/board.js";
import { clamp, range } from "../../views/replay/page/dom.js";
import { drawAxes } from "../../views/replay/page/map_axes.js";
import { MapGeometry } from "../../views/replay/page/map_geometry.js";
import { MapPen } from "../../views/replay/page/map_pen.js";
import { contextOf, shrunkFor } from "../../views/replay/page/map_raster.js";
import { readTheme } from "../../views/replay/page/palette.js";
import { cellNumber } from "../../views/replay/page/table_view.js";
import { cellColours, changedSymbols } from "./map_colours.js";
import { drawOwnRoute } from "./own_route.js";
import { ROLES } from "./terrain.js";
import { words } from "./words.js";

/** @typedef {import("./terrain.js").Terrain} Terrain */
/**
 * @typedef {object} Picture
 * @property {Terrain} terrain
 * @property {import("./answer.js").Flood} [flood]
 * @property {number} turn
 * @property {number[][]} [ownRoute]
 */

const SMALLEST_LETTERED = 17;
const MOST_MARKED = 2000;
const END_STYLES = {
  start: { text: "S", fill: "#0b7a4b", round: 0.5 },
  goal: { text: "E", fill: "#b93a06", round: 0.2 },
};

/** @param {import("./types.js").TerrainData} data */
function geometryFor({ levels, rows, cols, origin, chess, solid }) {
  const levelNames = solid ? range(0, levels).map((level) => words.level(level + origin)) : [];
  const bare = { symbols: [], terrain: "", goals: "", changes: "", cells: "", jumps: [] };
  const shape = { first: [0, 0, 0], levels, rows, cols, scale: 1, depth: solid ? levels : 0 };
  const data = { ...bare, ...shape, origin, chess, levelNames, caveat: "", exit: null };
  return new MapGeometry(new Board(data, new Uint32Array(), new Float64Array()));
}

export class MapCanvas {
  /** @type {Picture | null} */
  picture = null;
  /** @type {MapGeometry | null} */
  geometry = null;
  shape = "";
  /** The cell under the mouse, or the keyboard's. */
  cursor = -1;
  raster = document.createElement("canvas");
  /** @type {HTMLCanvasElement[]} */
  halves = [];

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
  }

  /**
   * @param {Picture} picture
   * @param {boolean} paired On a phone, two maps and the slider must then fit the screen.
   */
  show(picture, paired) {
    const { levels, rows, cols, origin, chess, solid } = picture.terrain.data;
    const shape = String([levels, rows, cols, origin, chess, solid]);
    if (shape !== this.shape) {
      this.geometry = geometryFor(picture.terrain.data);
      this.cursor = -1;
    }
    [this.picture, this.shape] = [picture, shape];
    const onPhone = paired ? Math.max((innerHeight - 220) / 2, 160) : 0.6 * innerHeight;
    const height = innerWidth > 860 ? Math.max(innerHeight - 330, 340) : onPhone;
    this.geometry?.fit(this.canvas.parentElement?.clientWidth ?? 0, height);
    [this.raster.width, this.raster.height] = [cols, levels * rows];
    contextOf(this.raster).putImageData(cellColours(picture, readTheme()), 0, 0);
    this.draw();
  }

  draw() {
    const { canvas, geometry, picture } = this;
    if (!geometry || !picture) return;
    const { width, height, size, panelWidth, panelHeight } = geometry;
    [canvas.width, canvas.height] = [width, height].map((n) => Math.round(n * devicePixelRatio));
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    const pen = new MapPen(contextOf(canvas), geometry);
    const { context } = pen;
    const theme = readTheme();
    context.scale(devicePixelRatio, devicePixelRatio);

    const { canvas: tiles, scale } = shrunkFor(this.raster, size, this.halves);
    const { levels, rows } = picture.terrain.data;
    const pointed = this.cursor < 0 ? null : geometry.board.placeOf(this.cursor);
    const panels = new Path2D();
    context.imageSmoothingEnabled = scale > 1;
    for (const level of range(0, levels)) {
      const { x, y } = geometry.panel(level);
      const top = level * rows + geometry.top;
      const from = [geometry.left, top, panelWidth / size, panelHeight / size];
      const [sx, sy, sw, sh] = from.map((n) => n / scale);
      context.drawImage(tiles, sx, sy, sw, sh, x, y, panelWidth, panelHeight);
      drawAxes(pen, theme, level, pointed);
      panels.rect(x, y, panelWidth, panelHeight);
    }
    context.strokeStyle = theme.faint;
    context.stroke(panels);
    if (geometry.zoom > 1) context.clip(panels);
    new Overlay(pen, theme, picture).draw(this.cursor);
  }
}

class Overlay {
  /**
   * @param {MapPen} pen
   * @param {import("../../views/replay/page/palette.js").Theme} theme
   * @param {Picture} picture
   */
  constructor(pen, theme, picture) {
    this.pen = pen;
    this.theme = theme;
    this.picture = picture;
    this.geometry = pen.geometry;
    this.size = pen.geometry.size;
    const { flood, turn } = picture;
    this.path = flood && turn >= flood.turns ? [...flood.path] : [];
  }

  /** @param {number} cursor */
  draw(cursor) {
    const { pen, geometry, size, theme } = this;
    if (size >= 8) pen.rule(theme.card);
    this.route();
    if (size >= SMALLEST_LETTERED) this.letters();
    this.ends();
    if (this.picture.ownRoute) drawOwnRoute(pen, this.picture.ownRoute, this.picture.terrain);
    if (cursor < 0) return;
    pen.badge(geometry.centre(cursor), Math.max(size, 6), { stroke: theme.front, width: 3 });
  }

  route() {
    const { pen, geometry, size, theme, path } = this;
    const level = (/** @type {number} */ cell) => geometry.board.placeOf(cell).level;
    const width = Math.max(size / 7, 2);
    if (size < 2 && path.length > this.picture.terrain.cells.length / 12) return; // it is tinted
    for (const stairs of [false, true]) {
      pen.context.beginPath();
      for (let i = 1; i < path.length; i++) {
        if ((level(path[i]) !== level(path[i - 1])) !== stairs) continue;
        const [from, to] = [geometry.centre(path[i - 1]), geometry.centre(path[i])];
        pen.context.moveTo(from.x, from.y);
        pen.context.lineTo(to.x, to.y);
      }
      pen.context.lineCap = "round";
      pen.stroke(theme.route, stairs ? 1.5 : width, stairs ? 4 : 0);
    }
    const exit = this.picture.flood?.exit;
    if (!exit || path.length === 0) return;
    const from = geometry.centre(path[path.length - 1]);
    const to = { x: from.x + exit[1] * (size / 2 + 12), y: from.y + exit[0] * (size / 2 + 12) };
    pen.arrow(from, to, { colour: theme.route, width: Math.min(width, 5), gap: 0 });
  }

  letters() {
    const { geometry } = this;
    const changed = changedSymbols(this.picture);
    const onPath = new Set(this.path);
    for (const level of range(0, this.picture.terrain.data.levels)) {
      for (const row of geometry.rowsInView()) {
        for (const col of geometry.colsInView()) {
          const cell = geometry.board.tileAt(level, row, col);
          this.letter(cell, onPath.has(cell), changed.get(cell));
        }
      }
    }
  }

  /**
   * The distance has the middle, and the map's own symbol then moves to a corner.
   * @param {number} cell
   * @param {boolean} onPath
   * @param {string | undefined} changed
   */
  letter(cell, onPath, changed) {
    const { pen, size, theme } = this;
    const { terrain, flood, turn } = this.picture;
    const own = terrain.cells[cell];
    const isEnd = terrain.data.marks.includes(own) && terrain.roleAt(cell);
    const symbol = changed ?? (own === terrain.floor || terrain.isWall(cell) || isEnd ? "" : own);
    const at = this.geometry.centre(cell);
    if (!flood?.reached[cell] || flood.reached[cell] > turn + 1) {
      const tinted = changed || own in terrain.data.costs;
      const colour = tinted ? theme.onWave : theme.ink;
      if (symbol) pen.write(symbol, at, { size: 0.5 * size, colour, bold: true, width: size - 2 });
      return;
    }
    const number = cellNumber((flood.values[cell] ?? flood.distances[cell]) - 1);
    const height = Math.min(Math.max(0.36 * size, 10), (1.15 * size) / number.length);
    if (onPath) pen.badge(at, Math.max(0.72 * size, 17), { fill: theme.route, round: 0.5 });
    pen.write(number, at, { size: height, colour: onPath ? "#fff" : theme.onWave, bold: onPath });
    if (!symbol) return;
    const side = clamp(0.32 * size, 9, 22);
    const corner = { x: at.x + (size - side) / 2 - 1, y: at.y - (size - side) / 2 + 1 };
    pen.write(symbol, corner, { size: side, colour: theme.onWave, bold: true, width: side });
  }

  ends() {
    const { pen } = this;
    for (const role of ROLES) {
      const cells = this.picture.terrain.ends[role].slice(0, MOST_MARKED);
      const side = Math.max(0.88 * this.size, cells.length <= 8 ? 16 : 2);
      const { text, fill, round } = END_STYLES[role];
      for (const cell of cells) {
        const at = this.geometry.centre(cell);
        pen.badge(at, side, { fill, round, stroke: side > 8 ? "#fff" : undefined });
        if (side > 8) pen.write(text, at, { size: 0.6 * side, colour: "#fff", bold: true });
      }
    }
  }
}
