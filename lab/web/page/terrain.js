// A map that can be drawn on: its cells, its starts and its goals, and the keys that say all that.
import { unpack } from "../../views/replay/page/data.js";
import { range } from "../../views/replay/page/dom.js";

/** @typedef {import("./types.js").Keys} Keys */
/** @typedef {"start" | "goal"} Role */

/** @type {Role[]} */
export const ROLES = ["start", "goal"];

export class Terrain {
  /**
   * @param {import("./types.js").TerrainData} data
   * @param {import("./types.js").FloodData} [flood]
   * @param {string[]} cells
   */
  constructor(data, flood, cells = Array.from(unpack(data.cells), (i) => data.symbols[i])) {
    this.data = data;
    this.cells = cells;
    // Of several spellings, the one that the map uses.
    const usual = (/** @type {string[]} */ all) =>
      all.find((symbol) => data.symbols.includes(symbol)) ?? all[0];
    this.wall = usual(data.walls) ?? "#";
    this.floor = usual(data.floor.filter((symbol) => !(symbol in data.costs))) ?? ".";
    this.ends = { start: [...unpack(flood?.starts ?? "")], goal: [...unpack(flood?.goals ?? "")] };
    /** The keys that differ from those it was made of, besides the grid. @type {Keys} */
    this.changed = {};
  }

  copy() {
    const copy = new Terrain(this.data, undefined, [...this.cells]);
    return Object.assign(copy, { ends: { ...this.ends } });
  }

  /** @param {number} cell */
  isWall(cell) {
    return this.data.walls.includes(this.cells[cell]);
  }

  /** @param {number} cell */
  roleAt(cell) {
    return ROLES.find((role) => this.ends[role].includes(cell));
  }

  /** Whether a start or a goal may be put there. @param {number} cell */
  isFree(cell) {
    return !this.isWall(cell) && !this.roleAt(cell);
  }

  /**
   * Ends that are written as marks on the map stay so.
   * @param {Role} role
   * @param {number[]} cells
   */
  setEnds(role, cells) {
    const marked = this.ends[role].filter((cell) => this.data.marks.includes(this.cells[cell]));
    const mark = this.cells[marked[0]];
    for (const cell of marked) this.cells[cell] = this.floor;
    if (mark) for (const cell of cells) this.cells[cell] = mark;
    this.ends[role] = cells;
    const places = cells.map((cell) => (mark ? { mark } : this.coordinates(cell)));
    const several = cells.length > 1 ? (mark ? { mark } : places) : undefined;
    this.changed[role] = several ? undefined : places[0];
    this.changed[`${role}s`] = several;
  }

  /** @param {number} cell */
  coordinates(cell) {
    const { rows, cols, origin } = this.data;
    const line = Math.floor(cell / cols);
    const all = [Math.floor(line / rows), line % rows, cell % cols];
    return all.slice(this.data.solid ? 0 : 1).map((number) => number + origin);
  }

  /**
   * New cells are floor. An end that would be cut off moves to the nearest cell that is left.
   * @param {number} rows
   * @param {number} cols
   * @param {(row: number, col: number) => string | undefined} symbolAt In place of the old cells.
   */
  resized(rows, cols, symbolAt = () => undefined) {
    const old = this.data;
    const cells = range(0, old.levels * rows * cols).map((cell) => {
      const [line, col] = [Math.floor(cell / cols), cell % cols];
      const [level, row] = [Math.floor(line / rows), line % rows];
      const kept = row < old.rows && col < old.cols;
      const own = kept ? this.cells[(level * old.rows + row) * old.cols + col] : this.floor;
      const symbol = symbolAt(row, col) ?? own;
      return old.marks.includes(symbol) ? this.floor : symbol;
    });
    const made = new Terrain({ ...old, rows, cols }, undefined, cells);
    for (const role of ROLES.filter((one) => this.ends[one].length > 0)) {
      for (const end of this.ends[role]) {
        const line = Math.floor(end / old.cols);
        const row = Math.floor(line / old.rows) * rows + Math.min(line % old.rows, rows - 1);
        const cell = made.nearestFree(row * cols + Math.min(end % old.cols, cols - 1));
        const symbol = this.cells[end];
        if (old.marks.includes(symbol) || made.isWall(cell)) cells[cell] = symbol;
        made.ends[role].push(cell);
      }
      made.setEnds(role, made.ends[role]);
    }
    return made;
  }

  /** In reading order; the cell itself if none is free. @param {number} cell */
  nearestFree(cell) {
    for (let away = 0; away < this.cells.length; away++) {
      const found = [cell - away, cell + away].find((one) => one in this.cells && this.isFree(one));
      if (found !== undefined) return found;
    }
    return cell;
  }

  /** As the key `grid` takes it. */
  text() {
    const { levels, rows, cols, symbols } = this.data;
    const long = [this.wall, this.floor, ...symbols].some((symbol) => [...symbol].length > 1);
    const gap = long ? " " : "";
    const line = (/** @type {number} */ i) => this.cells.slice(i * cols, (i + 1) * cols).join(gap);
    const level = (/** @type {number} */ i) => range(i * rows, (i + 1) * rows).map(line);
    return range(0, levels)
      .map((i) => `${level(i).join("\n")}\n`)
      .join("\n");
  }

  /** @returns {Keys} */
  keys() {
    return { ...this.changed, grid: this.text() };
  }
}
