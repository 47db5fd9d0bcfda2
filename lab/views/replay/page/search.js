// The recorded search. Nothing in the page searches: all of this is read from the lab's own run.
import { Board, NOWHERE } from "./board.js";
import { unpack, unpackSigned } from "./data.js";
import { withCommas } from "./dom.js";
import { tr } from "./messages.js";

/**
 * `enqueued` covers a move that improves a cost. `total` is the cost of the route that it makes.
 * @typedef {{label: string, to: number, enqueued: boolean, total: number}} Move
 */

const NEVER = 2 ** 32 - 1;
const CONTAINERS = /** @type {const} */ ({
  bfs: "queue",
  "zero-one": "deque",
  dijkstra: "heap",
  astar: "heap",
  dfs: "stack",
  greedy: "heap",
});

/**
 * The algorithm's terms, as values for a message: what holds the waiting states, what the number of
 * a state is, and what they wait in order of.
 * @param {keyof typeof CONTAINERS} algorithm
 */
function termsOf(algorithm) {
  const [cost, depth, distance] = [tr("cost"), tr("depth"), tr("distance")];
  const [measure, priority = measure] = {
    bfs: [distance],
    "zero-one": [cost],
    dijkstra: [cost],
    astar: [cost, tr("cost + estimate")],
    dfs: [depth],
    greedy: [depth, tr("estimate")],
  }[algorithm];
  const names = { queue: tr("queue"), deque: tr("deque"), heap: tr("heap"), stack: tr("stack") };
  return { queue: names[CONTAINERS[algorithm]], measure, priority };
}

export class Search {
  /** @param {import("./data.js").SearchData} data */
  constructor(data) {
    this.data = data;
    this.turns = data.turns;
    this.isBfs = data.algorithm === "bfs";
    this.promisesBest = data.algorithm !== "dfs" && data.algorithm !== "greedy";
    this.byCost = this.promisesBest && !this.isBfs;
    this.container = CONTAINERS[data.algorithm];
    this.terms = termsOf(data.algorithm);
    Object.assign(data.names, data.firstNames);

    /** A start is its own predecessor. */
    this.parents = new Uint32Array(data.states);
    this.distances = new Float64Array(data.states);
    this.depths = new Uint32Array(data.states);
    this.seeds = unpack(data.seeds, data.states);
    this.estimates = unpack(data.estimates, data.states);
    /** For each state, the one that it improved on, and the one that improves on it; or itself. */
    this.replaced = Uint32Array.from(unpack(data.replaced, data.states), (back, i) => i - back);
    this.improvedBy = this.parents.map((_, i) => i);
    /** For each state, the turn in which it leaves the queue, and that in which it is settled. */
    this.leftIn = new Uint32Array(data.states).fill(NEVER);
    this.settledIn = new Uint32Array(data.states);
    /** For each turn: its state, and how many are discovered and the oldest that waits after it. */
    this.currents = new Int32Array(data.turns + 1).fill(-1);
    this.discoveredAfter = new Uint32Array(data.turns + 1);
    this.oldestAfter = new Uint32Array(data.turns + 1);
    this.readTurns();
    this.ranks = new Uint32Array(data.states);
    unpackSigned(data.order, data.states).forEach((shift, i) => (this.ranks[i + shift] = i));
    this.farthest = this.distances.reduce((most, one) => Math.max(most, one), 0);

    /** The states whose distance is sure, in waves of one priority. */
    this.inWaves = this.isBfs ? this.parents.map((_, i) => i) : this.currents.subarray(1);
    /** Where each wave begins among those, and where the last ends. @type {number[]} */
    this.waveStarts = [];
    this.waveAt = new Uint32Array(this.inWaves.length);
    this.readWaves();
    this.board = data.map && new Board(data.map, this.parents, this.distances);

    this.packedMoves = unpack(data.moves);
    this.moveSize = this.byCost ? 3 : 2;
    /** Where each of the first turns' moves begin. @type {number[]} */
    this.moveStarts = [];
    for (let i = 0; i < this.packedMoves.length; i += 1 + this.moveSize * this.packedMoves[i]) {
      this.moveStarts.push(i);
    }

    /** From the goal back to a start. @type {number[]} */
    this.path = [];
    for (let state = data.goal; state !== null;) {
      this.path.push(state);
      state = this.parents[state] === state ? null : this.parents[state];
    }
  }

  readTurns() {
    const { data, leftIn } = this;
    const found = unpack(data.found);
    const settled = unpackSigned(data.settled, data.turns);
    const prices = unpackSigned(data.prices, data.states);
    let state = 0;
    for (; state < data.starts; state++) this.parents[state] = state;
    this.discoveredAfter[0] = state;
    for (let turn = 1, oldest = 0; turn <= data.turns; turn++) {
      const current = (this.currents[turn] = this.currents[turn - 1] + 1 + settled[turn - 1]);
      leftIn[current] = this.settledIn[current] = turn;
      for (const end = state + found[turn - 1]; state < end; state++) {
        this.parents[state] = this.seeds[state] ? state : current;
        if (this.seeds[state]) continue;
        this.distances[state] = this.distances[current] + prices[state] + 1;
        this.depths[state] = this.depths[current] + 1;
        const old = this.replaced[state];
        this.improvedBy[old] = state;
        if (old !== state) leftIn[old] = Math.min(leftIn[old], turn);
      }
      this.discoveredAfter[turn] = state;
      while (leftIn[oldest] <= turn) oldest++;
      this.oldestAfter[turn] = oldest;
    }
  }

  readWaves() {
    let level = -1;
    this.inWaves.forEach((state, i) => {
      if (this.priority(state) !== level || this.seeds[state]) this.waveStarts.push(i);
      level = this.priority(state);
      this.waveAt[i] = this.waveStarts.length - 1;
    });
    this.waveStarts.push(this.inWaves.length);
  }

  /** What the queue is ordered by. @param {number} state */
  priority(state) {
    return (this.data.algorithm === "greedy" ? 0 : this.distances[state]) + this.estimates[state];
  }

  /**
   * Whether a cheaper route has replaced the state by then.
   * @param {number} state
   * @param {number} discovered
   */
  isReplaced(state, discovered) {
    return this.improvedBy[state] !== state && this.improvedBy[state] < discovered;
  }

  /**
   * @param {number} state
   * @param {{turn: number, discovered: number}} scene
   */
  isWaiting(state, { turn, discovered }) {
    const settled = this.settledIn[state] !== 0 && this.settledIn[state] <= turn;
    return state < discovered && !settled && !this.isReplaced(state, discovered);
  }

  /** The states in the queue, front first. @param {{turn: number, discovered: number}} scene */
  waiting(scene) {
    const states = [];
    const oldest = this.oldestAfter[Math.max(scene.turn - 1, 0)];
    for (let state = oldest; state < scene.discovered; state++) {
      if (this.isWaiting(state, scene)) states.push(state);
    }
    return states.sort((a, b) => this.ranks[a] - this.ranks[b]);
  }

  /** @param {number} state */
  name(state) {
    if (state in this.data.names) return this.data.names[state];
    const placed = this.board && this.board.tiles[state] !== NOWHERE;
    if (this.board && placed) return this.board.stateText(state);
    return tr("(unnamed, find no. {number})", { number: withCommas(state + 1) });
  }

  /** Its name within a sentence. @param {number} state */
  mention(state) {
    const name = this.name(state);
    return name.startsWith("(") || !(state in this.data.names) ? name : `“${name}”`;
  }

  /** @param {number} state */
  isStart(state) {
    return this.parents[state] === state;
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
      const length = end > next && this.seeds[next] ? 0 : end - next;
      return Array.from({ length }, (_, i) => ({
        label: "",
        to: next + i,
        enqueued: true,
        total: this.distances[next + i],
      }));
    }
    const first = this.moveStarts[turn - 1];
    return Array.from({ length: this.packedMoves[first] }, (_, i) => {
      const at = first + 1 + this.moveSize * i;
      const to = end - this.packedMoves[at + 1];
      const enqueued = to === next;
      if (enqueued) next++;
      const price = this.byCost ? this.packedMoves[at + 2] : 1;
      const total = this.distances[this.currents[turn]] + price;
      return { label: this.data.labels[this.packedMoves[at]], to, enqueued, total };
    });
  }
}
