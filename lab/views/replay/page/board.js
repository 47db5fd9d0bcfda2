// The map's tiles, and the tile on which each state stands.
import { unpack } from "./data.js";

export const NOWHERE = -1;

export class Board {
  /**
   * @param {import("./data.js").MapData} data
   * @param {Uint32Array} parents
   * @param {Float64Array} distances
   */
  constructor(data, parents, distances) {
    this.data = data;
    this.terrain = unpack(data.terrain);
    this.goals = unpack(data.goals);
    this.changes = unpack(data.changes);
    /** How many numbers of those are in force, and the symbol that each change replaced. */
    this.applied = 0;
    this.replacedSymbols = new Uint8Array(this.changes.length);
    /** For each tile, the code of the symbol that it has changed to, or 0. */
    this.changed = new Uint8Array(this.terrain.length);
    /** Three numbers for each state. */
    this.cells = new Int32Array(3 * parents.length);
    this.tiles = new Int32Array(parents.length);
    /** For each tile, the first state to stand on it. */
    this.firstStates = new Int32Array(this.terrain.length).fill(NOWHERE);
    /** For each state, the next to reach its tile more cheaply than all before. */
    this.cheaper = new Int32Array(parents.length).fill(NOWHERE);

    unpack(data.cells).forEach((jump, state) => {
      const from = Math.min(parents[state], state - 1);
      for (let axis = 0; axis < 3; axis++) {
        const before = from < 0 ? 0 : this.cells[3 * from + axis];
        this.cells[3 * state + axis] = before + data.jumps[jump][axis];
      }
      const tile = (this.tiles[state] = this.findTile(state));
      if (tile === NOWHERE) return;
      const best = this.bestOn(tile, state);
      if (best === NOWHERE) this.firstStates[tile] = state;
      else if (distances[state] < distances[best]) this.cheaper[best] = state;
    });
  }

  /**
   * The cheapest of the discovered states on a tile, or NOWHERE.
   * @param {number} tile
   * @param {number} discovered
   */
  bestOn(tile, discovered) {
    let best = NOWHERE;
    for (let next = this.firstStates[tile]; next !== NOWHERE && next < discovered;) {
      best = next;
      next = this.cheaper[next];
    }
    return best;
  }

  /** @param {number} state */
  findTile(state) {
    const { first, levels, rows, cols, scale } = this.data;
    const level = this.cells[3 * state] - first[0];
    const row = Math.floor((this.cells[3 * state + 1] - first[1]) / scale);
    const col = Math.floor((this.cells[3 * state + 2] - first[2]) / scale);
    const inside = level >= 0 && level < levels && row >= 0 && row < rows && col >= 0 && col < cols;
    return inside ? this.tileAt(level, row, col) : NOWHERE;
  }

  /**
   * @param {number} level
   * @param {number} row
   * @param {number} col
   */
  tileAt(level, row, col) {
    return (level * this.data.rows + row) * this.data.cols + col;
  }

  /** @param {number} tile */
  placeOf(tile) {
    const { rows, cols } = this.data;
    const line = Math.floor(tile / cols);
    return { level: Math.floor(line / rows), row: line % rows, col: tile % cols };
  }

  /**
   * Shows the map as it is after some moves.
   * @param {number} time
   * @param {(tile: number) => void} onChange
   */
  setTime(time, onChange) {
    const { changes, changed, replacedSymbols } = this;
    for (; changes[this.applied + 1] <= time; this.applied += 3) {
      const tile = changes[this.applied];
      replacedSymbols[this.applied] = changed[tile];
      changed[tile] = changes[this.applied + 2];
      onChange(tile);
    }
    while (changes[this.applied - 2] > time) {
      this.applied -= 3;
      changed[changes[this.applied]] = replacedSymbols[this.applied];
      onChange(changes[this.applied]);
    }
  }

  /** The symbol that cells change to; of several, the first. */
  get spreading() {
    return this.changes.length > 0 ? String.fromCharCode(this.changes[2]) : undefined;
  }

  /** @param {number} tile */
  isWall(tile) {
    return this.terrain[tile] === 1;
  }

  /** The map's own symbol, if the tile is neither floor nor wall. @param {number} tile */
  symbol(tile) {
    if (this.changed[tile]) return String.fromCharCode(this.changed[tile]);
    return this.terrain[tile] > 1 ? this.data.symbols[this.terrain[tile]] : "";
  }

  /**
   * The first of the discovered states on a tile.
   * @param {number} tile
   * @param {number} discovered
   * @param {number} most
   * @param {(state: number) => boolean} counts
   */
  statesOn(tile, discovered, most, counts) {
    const states = [];
    for (let state = this.firstStates[tile]; state !== NOWHERE && state < discovered;) {
      if (counts(state) && states.push(state) === most) break;
      state = this.tiles.indexOf(tile, state + 1);
    }
    return states;
  }

  /** @param {number} col */
  colName(col) {
    const lettered = this.data.chess && col >= 0 && col < 26;
    return lettered ? String.fromCharCode(97 + col) : String(col + this.data.origin);
  }

  /** "(row, col)", or with the level first. @param {ArrayLike<number>} cell */
  cellText(cell) {
    const { origin, depth, chess } = this.data;
    if (chess && cell[1] >= 0 && cell[2] >= 0 && cell[2] < 26) {
      return this.colName(cell[2]) + (cell[1] + 1);
    }
    const level = depth > 0 ? `${(cell[0] % depth) + origin}, ` : "";
    return `(${level}${cell[1] + origin}, ${cell[2] + origin})`;
  }

  /** @param {number} state */
  stateText(state) {
    return this.cellText(this.cells.subarray(3 * state, 3 * state + 3));
  }

  /** @param {number} tile */
  tileText(tile) {
    const { first, scale } = this.data;
    const { level, row, col } = this.placeOf(tile);
    return this.cellText([first[0] + level, first[1] + row * scale, first[2] + col * scale]);
  }
}
