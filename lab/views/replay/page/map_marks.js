// What is drawn over the map's colours. The larger the tiles, the more there is room for.
import { NOWHERE } from "./board.js";
import { clamp, range } from "./dom.js";
import { cellNumber } from "./table_view.js";

const MOST_MARKED = 20000;
export const SMALLEST_OUTLINED = 10;
const SMALLEST_LETTERED = 15;

export class MapMarks {
  /**
   * @param {import("./map_pen.js").MapPen} pen
   * @param {import("./palette.js").Theme} theme
   * @param {import("./search.js").Search} search
   * @param {import("./timeline.js").Scene} scene
   * @param {import("./table_view.js").TableView | null} table
   */
  constructor(pen, theme, search, scene, table) {
    this.table = table;
    this.pen = pen;
    this.theme = theme;
    this.search = search;
    this.scene = scene;
    this.geometry = pen.geometry;
    this.board = pen.geometry.board;
    this.size = pen.geometry.size;
    this.lettered = this.size >= SMALLEST_LETTERED;
    this.currentTile = scene.active < 0 ? NOWHERE : this.board.tiles[scene.active];
  }

  /** @param {boolean} withRoute */
  draw(withRoute) {
    if (this.size >= SMALLEST_OUTLINED) this.pen.rule(this.theme.card);
    if (!this.scene.ended) this.waiting();
    this.exit();
    if (withRoute) this.route();
    if (this.currentTile !== NOWHERE) {
      const style = { fill: this.theme.active, stroke: "#fff" };
      this.pen.badge(this.geometry.centre(this.currentTile), Math.max(0.8 * this.size, 7), style);
    }
    if (this.lettered) this.letters();
    this.endpoints();
    this.moves();
  }

  /** On small tiles, the queue is a line of colour: the front of the wave. */
  waiting() {
    const { pen, size, theme } = this;
    const waiting = this.search.waiting(this.scene);
    const side = Math.max(size, 1.5);
    pen.context.fillStyle = theme.front;
    const step = Math.ceil(waiting.length / MOST_MARKED);
    for (let i = 0; i < waiting.length; i += step) {
      const tile = this.board.tiles[waiting[i]];
      if (tile === NOWHERE) continue;
      const at = this.geometry.centre(tile);
      if (size < SMALLEST_OUTLINED) {
        pen.context.fillRect(at.x - side / 2, at.y - side / 2, side, side);
      } else {
        const width = clamp(size / 24, 1.2, 2.5);
        pen.badge(at, 0.8 * size, { stroke: theme.onWave, width, dash: Math.max(size / 9, 3) });
      }
    }
  }

  /** The last move, where it leaves the map. */
  exit() {
    const { search, scene, size } = this;
    const { exit } = this.board.data;
    if (!exit || search.path[0] >= scene.discovered) return;
    const from = this.geometry.centre(this.board.tiles[search.path[1]]);
    const reach = size / 2 + 12;
    const to = { x: from.x + exit[1] * reach, y: from.y + exit[0] * reach };
    this.pen.arrow(from, to, { colour: this.theme.route, width: clamp(size / 9, 2, 5), gap: 0 });
  }

  route() {
    const { pen, size, theme, geometry, board } = this;
    const tiles = this.search.path
      .slice(0, this.scene.walked)
      .map((state) => board.tiles[state])
      .filter((tile) => tile !== NOWHERE);
    const levelSize = board.data.rows * board.data.cols;
    const changesLevel = (/** @type {number} */ i) =>
      i > 0 && Math.floor(tiles[i] / levelSize) !== Math.floor(tiles[i - 1] / levelSize);
    const stairs = [];
    pen.context.beginPath();
    for (let i = 0; i < tiles.length; i++) {
      const straight = tiles[i] - tiles[i - 1] === tiles[i + 1] - tiles[i];
      if (straight && !changesLevel(i) && !changesLevel(i + 1)) continue;
      const { x, y } = geometry.centre(tiles[i]);
      if (changesLevel(i)) stairs.push(i);
      pen.context[changesLevel(i) ? "moveTo" : "lineTo"](x, y);
    }
    // A route that winds through most of a large map would hide it, unless drawn finely.
    const area = geometry.panelWidth * geometry.panelHeight;
    const width = Math.max(size / 9, clamp(area / (12 * tiles.length * size), 1, 2));
    if (size >= SMALLEST_OUTLINED) pen.stroke("#fff", width + 2);
    pen.stroke(theme.route, width);
    for (const i of stairs.slice(0, MOST_MARKED)) {
      const [from, to] = [geometry.centre(tiles[i - 1]), geometry.centre(tiles[i])];
      pen.context.beginPath();
      pen.context.moveTo(from.x, from.y);
      pen.context.lineTo(to.x, to.y);
      pen.stroke(theme.route, 1.5, 4);
    }
    const bead = { fill: "#fff", stroke: theme.route, width: clamp(size / 20, 1, 3), round: 0.5 };
    for (const tile of this.lettered ? tiles.filter((one) => this.inView(one)) : []) {
      pen.badge(geometry.centre(tile), 0.68 * size, bead);
    }
  }

  /** @param {number} tile */
  inView(tile) {
    const { row, col } = this.board.placeOf(tile);
    const { top, left, panelWidth, panelHeight } = this.geometry;
    const [down, across] = [(row - top) * this.size, (col - left) * this.size];
    return down > -this.size && down < panelHeight && across > -this.size && across < panelWidth;
  }

  letters() {
    const cols = this.geometry.colsInView();
    for (const level of range(0, this.board.data.levels)) {
      for (const row of this.geometry.rowsInView()) {
        for (const col of cols) this.letter(this.board.tileAt(level, row, col));
      }
    }
  }

  /**
   * The distance has the middle, and the map's own symbol then moves to a corner.
   * @param {number} tile
   */
  letter(tile) {
    const { pen, size, theme } = this;
    const state = this.board.bestOn(tile, this.scene.discovered);
    const symbol = this.board.symbol(tile);
    const at = this.geometry.centre(tile);
    if (state === NOWHERE) {
      const colour = symbol === this.board.spreading ? theme.onWave : theme.ink;
      const style = { size: 0.55 * size, colour, bold: true, width: 0.9 * size };
      if (symbol) pen.write(symbol, at, style);
      return;
    }
    const isCurrent = tile === this.currentTile;
    const shown = isCurrent ? this.scene.active : state;
    const value = this.table?.numberFor(shown, this.scene);
    const number = value === undefined ? String(this.search.distances[shown]) : cellNumber(value);
    const height = Math.min(Math.max(0.36 * size, 10), (1.15 * size) / number.length);
    if (height >= 6)
      pen.write(number, at, { size: height, colour: isCurrent ? "#fff" : theme.onWave });
    if (symbol) this.cornerBadge(tile, symbol, theme.onWave, 1);
  }

  /**
   * @param {number} tile
   * @param {string} text
   * @param {string} fill
   * @param {number} side 1 for the right-active corner, -1 for the left.
   */
  cornerBadge(tile, text, fill, side) {
    const length = clamp(0.34 * this.size, 11, 24);
    const { x, y } = this.geometry.centre(tile);
    const shift = (this.size - length) / 2;
    const at = { x: x + side * shift, y: y - shift };
    this.pen.badge(at, length, { fill, stroke: "#fff", width: 1 });
    this.pen.write(text, at, { size: 0.75 * length, colour: "#fff", bold: true, width: length });
  }

  endpoints() {
    const { board, pen, size, theme } = this;
    const starts = board.tiles.subarray(0, Math.min(this.search.data.starts, MOST_MARKED));
    const groups = [
      { tiles: board.goals.subarray(0, MOST_MARKED), text: "E", fill: theme.route, round: 0.18 },
      { tiles: starts, text: "S", fill: theme.onWave, round: 0.5 },
    ];
    for (const { tiles, text, fill, round } of groups) {
      const side = Math.max(0.7 * size, tiles.length <= 8 ? 16 : 2);
      for (const tile of tiles) {
        if (tile === NOWHERE || !this.inView(tile)) continue;
        const first = board.firstStates[tile];
        if (size >= 30 && first !== NOWHERE && first < this.scene.discovered) {
          this.cornerBadge(tile, text, fill, -1);
          continue;
        }
        const at = this.insidePanel(tile, side / 2);
        pen.badge(at, side, { fill, round, stroke: side > 8 ? "#fff" : undefined, width: 1 });
        if (side > 8) pen.write(text, at, { size: 0.65 * side, colour: "#fff", bold: true });
        const symbol = this.lettered && board.symbol(tile);
        if (symbol) this.cornerBadge(tile, symbol, theme.onWave, 1);
      }
    }
  }

  /**
   * A tile's centre, moved in from the panel's edge so that a mark larger than it shows whole.
   * @param {number} tile
   * @param {number} radius
   */
  insidePanel(tile, radius) {
    const at = this.geometry.centre(tile);
    if (2 * radius <= this.size) return at;
    const { x, y } = this.geometry.panel(this.board.placeOf(tile).level);
    return {
      x: clamp(at.x, x + radius, x + this.geometry.panelWidth - radius),
      y: clamp(at.y, y + radius, y + this.geometry.panelHeight - radius),
    };
  }

  /** Arrows for the moves that enqueued a state, and for the one being tried. */
  moves() {
    const { scene, size, geometry } = this;
    if (this.currentTile === NOWHERE || size < SMALLEST_OUTLINED) return;
    scene.moves.slice(0, MOST_MARKED).forEach(({ to, enqueued }, index) => {
      const tile = this.board.tiles[to];
      const current = index === scene.move;
      if (tile === NOWHERE || !(current || (enqueued && index < scene.settled))) return;
      this.pen.arrow(geometry.centre(this.currentTile), geometry.centre(tile), {
        colour: current || this.search.replaced[to] !== to ? this.theme.route : this.theme.active,
        width: clamp(size / 22, 1.2, 3.5),
        gap: 0.28 * size,
      });
    });
  }
}
