// The predecessor tree, growing from left to right. Of a large one, the current branch is shown.
import { roleOf, stateFacts } from "./chips.js";
import { byId, columnsOf, range, reveal, shape, withCommas } from "./dom.js";
import { tr } from "./messages.js";
import { waveColour } from "./palette.js";

/** @typedef {import("./timeline.js").Scene} Scene */

const WHOLE_TREE = 300;
const BRANCH = 48;
const BRANCH_DEPTH = 8;
const MOST_SKIPPED_ROWS = 2;
const COLUMN_GAP = 34;
const ROW_HEIGHT = 26;
const LONGEST_LABEL = 26;

export class TreeView {
  /** @param {import("./search.js").Search} search */
  constructor(search) {
    this.search = search;
    this.box = byId("tree");
    this.whole = search.data.states <= WHOLE_TREE;
    byId("tree-note").textContent = this.whole
      ? tr("each state hangs from the one that discovered it")
      : tr("too large to draw whole: the branch around the current state");
    // A fixed height keeps the page still while branches come and go.
    if (!this.whole) this.box.style.height = "300px";
  }

  /**
   * @param {number} state
   * @param {number} discovered
   */
  childrenOf(state, discovered) {
    const { settledIn, discoveredAfter } = this.search;
    const turn = settledIn[state];
    if (turn === 0) return [];
    const first = discoveredAfter[turn - 1];
    return range(first, Math.min(discoveredAfter[turn], discovered, first + WHOLE_TREE));
  }

  /**
   * The line of predecessors up from a state, and what else hangs from it, nearest first.
   * @param {number} focus
   * @param {number} discovered
   */
  branchAround(focus, discovered) {
    const states = new Set([focus]);
    for (let i = 0, state = focus; i < BRANCH_DEPTH; i++) {
      states.add((state = this.search.parents[state]));
    }
    for (const state of states) {
      for (const child of this.childrenOf(state, discovered)) {
        if (states.size < BRANCH) states.add(child);
      }
    }
    return states;
  }

  /**
   * A column is the states a number of moves from a start, in the order found. Each takes its
   * predecessor's row if that is free and near.
   * @param {Set<number>} states
   */
  rowsOf(states) {
    const { parents, depths } = this.search;
    /** @type {Map<number, number>} */
    const rows = new Map();
    let [depth, free] = [-1, 0];
    for (const state of [...states].sort((a, b) => depths[a] - depths[b] || a - b)) {
      if (depths[state] !== depth) [depth, free] = [depths[state], 0];
      const row = Math.max(free, Math.min(rows.get(parents[state]) ?? 0, free + MOST_SKIPPED_ROWS));
      rows.set(state, row);
      free = row + 1;
    }
    return rows;
  }

  /** @param {Scene} scene */
  show(scene) {
    const { search } = this;
    const current = Math.max(search.currents[scene.turn], 0);
    const focus = scene.walked > 0 ? search.path[scene.walked - 1] : current;
    // A small tree is laid out in full from the first, so that nothing moves as it grows.
    const states = this.whole
      ? new Set(range(0, search.data.states))
      : this.branchAround(focus, scene.discovered);
    const rows = this.rowsOf(states);
    const depths = [...states].map((state) => search.depths[state]);
    const [top, bottom] = [Math.min(...depths), Math.max(...depths)];
    const width = 7.3 * Math.max(...[...states].map((state) => columnsOf(this.label(state)))) + 12;
    const across = (/** @type {number} */ depth) =>
      (depth - top) * (width + COLUMN_GAP) + width / 2 + 2;
    const centre = (/** @type {number} */ state) => ({
      x: across(search.depths[state]),
      y: ((rows.get(state) ?? 0) + 1.5) * ROW_HEIGHT,
    });

    const svg = shape("svg", {
      width: across(bottom) + width / 2 + 2,
      height: (Math.max(...rows.values()) + 2) * ROW_HEIGHT,
    });
    for (const depth of range(top, bottom + 1)) {
      svg.append(shape("text", { class: "depth", x: across(depth), y: 14 }, withCommas(depth)));
    }
    for (const state of [...states].filter((one) => one < scene.discovered)) {
      const parent = search.parents[state];
      const from = parent !== state && states.has(parent) ? centre(parent) : null;
      svg.append(this.node(scene, state, centre(state), from, width));
    }
    this.box.replaceChildren(svg);
    reveal(this.box, centre(focus).x, centre(focus).y);
  }

  /** @param {number} state */
  label(state) {
    const name = this.search.name(state);
    const cost = this.search.byCost ? ` = ${withCommas(this.search.distances[state])}` : "";
    return (name.length > LONGEST_LABEL ? `${name.slice(0, LONGEST_LABEL - 1)}…` : name) + cost;
  }

  /**
   * @param {Scene} scene
   * @param {number} state
   * @param {{x: number, y: number}} at
   * @param {{x: number, y: number} | null} from
   * @param {number} width
   */
  node(scene, state, { x, y }, from, width) {
    const { search } = this;
    const fill = waveColour(search.distances[state], search.farthest);
    const left = x - width / 2;
    const bend = left - COLUMN_GAP / 2;
    const edge =
      from && `M${left - COLUMN_GAP} ${from.y}C${bend} ${from.y} ${bend} ${y} ${left} ${y}`;
    return shape(
      "g",
      { class: `tree-${roleOf(search, scene, state) || "done"}` },
      shape("title", {}, stateFacts(search, state)),
      ...(edge ? [shape("path", { d: edge })] : []),
      shape("rect", { x: left, y: y - 10, width, height: 20, rx: 5, fill }),
      shape("text", { x, y: y + 4 }, this.label(state)),
    );
  }
}
