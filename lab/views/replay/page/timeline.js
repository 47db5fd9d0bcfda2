// Moments of the replay, the steps between them, and what is to be seen at each.

/** @typedef {import("./search.js").Search} Search */
/** @typedef {"line" | "dequeue" | "wave"} Stride */
/** @typedef {"start"|"while"|"pop"|"move"|"seen"|"link"|"push"|"goal"|"walk"} Line */

/**
 * Tick 0 enqueues the starts, tick n is the n-th turn, and the ticks after those walk the path
 * back. A beat is one line of code within a turn; without one, the whole turn is over.
 * @typedef {{tick: number, beat?: number}} Moment
 */

/**
 * @typedef {object} Scene
 * @property {number} turn
 * @property {number} discovered
 * @property {number} active The current state, or -1.
 * @property {Line} line
 * @property {boolean} whole Whether the turn is over.
 * @property {import("./search.js").Move[]} moves
 * @property {number} settled How many of the moves have their outcome.
 * @property {number} move The one being tried, or -1.
 * @property {boolean} ended
 * @property {number} walked How many of the path's states are walked back.
 */

const MOST_WALK_TICKS = 40;

export class Timeline {
  /** @param {Search} search */
  constructor(search) {
    this.search = search;
    this.walkTicks = Math.min(Math.max(search.path.length, 1), MOST_WALK_TICKS);
    this.lastTick = search.turns + this.walkTicks;
  }

  /** The lines that a tick runs. @param {number} tick */
  beats(tick) {
    if (tick < 1 || tick > this.search.turns) return [];
    /** @type {{line: Line, move: number}[]} */
    const beats = [
      { line: "while", move: -1 },
      { line: "pop", move: -1 },
    ];
    const { byCost } = this.search;
    if (byCost) beats.push({ line: "goal", move: -1 });
    this.search.moves(tick).forEach(({ enqueued }, move) => {
      /** @type {Line[]} */
      const lines = enqueued ? ["move", "seen", "link", "push"] : ["move", "seen"];
      if (!byCost && enqueued) lines.push("goal");
      for (const line of lines) beats.push({ line, move });
    });
    return beats;
  }

  /**
   * @param {Moment} moment
   * @param {Stride} stride
   * @returns {Moment}
   */
  after({ tick, beat }, stride) {
    const { turns, waveAt, waveStarts } = this.search;
    if (stride === "line" && beat !== undefined && beat + 1 < this.beats(tick).length) {
      return { tick, beat: beat + 1 };
    }
    if (tick >= turns) return { tick: Math.min(tick + 1, this.lastTick) };
    if (stride === "line") return { tick: tick + 1, beat: 0 };
    const done = beat === undefined ? tick : tick - 1;
    if (stride === "dequeue") return { tick: done + 1 };
    // A step by waves ends where the queue holds exactly one.
    return { tick: Math.min(waveStarts[waveAt[done] + 1], turns) };
  }

  /**
   * @param {Moment} moment
   * @param {Stride} stride
   * @returns {Moment}
   */
  before({ tick, beat }, stride) {
    const { turns, waveAt, waveStarts } = this.search;
    if (tick === 0) return { tick };
    if (stride === "wave" && tick <= turns) return { tick: waveStarts[waveAt[tick - 1]] };
    if (stride !== "line") return { tick: tick - 1 };
    const earlier = (beat ?? this.beats(tick).length - 1) - 1;
    if (earlier >= 0) return { tick, beat: earlier };
    const count = this.beats(tick - 1).length;
    return count > 0 ? { tick: tick - 1, beat: count - 1 } : { tick: tick - 1 };
  }

  /**
   * @param {Moment} moment
   * @returns {Scene}
   */
  scene({ tick, beat }) {
    const { search } = this;
    if (beat === 0) {
      const before = this.scene({ tick: tick - 1 });
      return { ...before, active: -1, line: "while", moves: [], settled: 0 };
    }
    const turn = Math.min(tick, search.turns);
    /** @type {Scene} */
    const scene = {
      turn,
      discovered: search.discoveredAfter[turn],
      active: -1,
      line: "start",
      whole: true,
      moves: [],
      settled: 0,
      move: -1,
      ended: tick > turn,
      walked: Math.ceil((search.path.length * (tick - turn)) / this.walkTicks),
    };
    if (scene.ended) return { ...scene, line: search.path.length > 0 ? "walk" : "while" };
    if (turn === 0) return scene;

    const moves = search.moves(turn);
    const active = search.currents[turn];
    Object.assign(scene, { active, line: "pop", moves, settled: moves.length });
    if (beat === undefined) return scene;

    const { line, move } = this.beats(tick)[beat];
    const open = line === "move" || line === "link" || (line === "seen" && moves[move].enqueued);
    const settled = open ? move : move + 1;
    const enqueued = moves.slice(0, settled).filter((one) => one.enqueued).length;
    const discovered = search.discoveredAfter[turn - 1] + enqueued;
    return { ...scene, line, move, settled, discovered, whole: false };
  }
}
