// The recorded search. Nothing in the page searches: all of this is read from the lab's own run.
import { Board, NOWHERE } from "./board.js";
import { unpack } from "./data.js";

/** @typedef {{label: string, to: number, enqueued: boolean}} Move */

export class Search {
  /** @param {import("./data.js").SearchData} data */
  constructor(data) {
    this.data = data;
    this.turns = data.turns;
    /** A start is its own predecessor. */
    this.parents = new Uint32Array(data.states);
    this.distances = new Uint32Array(data.states);
    /** For each turn, how many states are discovered once it is over. */
    this.discoveredAfter = new Uint32Array(data.turns + 1);
    /** Where each wave begins, and where the last ends. */
    this.waveStarts = [0];
    this.readParents();
    this.farthest = this.waveStarts.length - 2;
    this.board = data.map && new Board(data.map, this.parents);

    this.packedMoves = unpack(data.moves);
    /** Where each of the first turns' moves begin. @type {number[]} */
    this.moveStarts = [];
    for (let i = 0; i < this.packedMoves.length; i += 1 + 2 * this.packedMoves[i]) {
      this.moveStarts.push(i);
    }

    /** From the goal back to a start. @type {number[]} */
    this.path = [];
    for (let state = data.goal; state !== null;) {
      this.path.push(state);
      state = this.parents[state] === state ? null : this.parents[state];
    }
  }

  readParents() {
    const { starts, states } = this.data;
    const steps = unpack(this.data.parents);
    for (let state = 0; state < starts; state++) this.parents[state] = state;
    this.discoveredAfter[0] = starts;
    for (let state = starts, parent = 0; state < states; state++) {
      parent += steps[state - starts];
      this.parents[state] = parent;
      this.distances[state] = this.distances[parent] + 1;
      this.discoveredAfter[parent + 1]++;
      if (this.distances[state] === this.waveStarts.length) this.waveStarts.push(state);
    }
    this.waveStarts.push(states);
    for (let turn = 1; turn <= this.turns; turn++) {
      this.discoveredAfter[turn] += this.discoveredAfter[turn - 1];
    }
  }

  /** @param {number} state */
  name(state) {
    if (state in this.data.names) return this.data.names[state];
    const placed = this.board && this.board.tiles[state] !== NOWHERE;
    return this.board && placed ? this.board.stateText(state) : `state ${state + 1}`;
  }

  /** Its name within a sentence. @param {number} state */
  mention(state) {
    const name = this.name(state);
    return name.startsWith("(") || !(state in this.data.names) ? name : `“${name}”`;
  }

  /** @param {number} state */
  isStart(state) {
    return state < this.data.starts;
  }

  /** @param {number} turn */
  knowsAllMoves(turn) {
    return turn <= this.moveStarts.length;
  }

  /**
   * Late in a large search, the page holds only the moves that enqueued a state.
   * @param {number} turn
   * @returns {Move[]}
   */
  moves(turn) {
    let next = this.discoveredAfter[turn - 1];
    const end = this.discoveredAfter[turn];
    if (!this.knowsAllMoves(turn)) {
      return Array.from({ length: end - next }, (_, i) => ({
        label: "",
        to: next + i,
        enqueued: true,
      }));
    }
    const at = this.moveStarts[turn - 1];
    return Array.from({ length: this.packedMoves[at] }, (_, i) => {
      const to = end - this.packedMoves[at + 2 * i + 2];
      const enqueued = to === next;
      if (enqueued) next++;
      return { label: this.data.labels[this.packedMoves[at + 2 * i + 1]], to, enqueued };
    });
  }

  /** The label of the move that discovered a state. @param {number} state */
  labelInto(state) {
    return this.moves(this.parents[state] + 1).find((move) => move.to === state)?.label ?? "";
  }
}
