// All that the reader has done, with undo. It lives in the history's entry, and so outlasts a
// reload. The lessons have a desk of their own, so that a task never costs the reader their map.
import { withKeys } from "./keys.js";

/**
 * @typedef {object} Work
 * @property {import("./types.js").Keys} keys
 * @property {string | null} name Of the scenario that it came from.
 * @property {number} index Of the case, or of the lesson's task.
 * @property {import("./types.js").Case[]} [pasted]
 * @property {boolean} edited
 * @property {number[][]} [route] Somebody's own, from a link.
 *
 * @typedef {{now: Work, past: Work[], future: Work[]}} Desk
 * @typedef {"draw" | "compare" | "replay" | "lessons"} View
 *
 * @typedef {object} State
 * @property {View} view
 * @property {"own" | "task"} desk
 * @property {Desk} own
 * @property {Desk} task
 * @property {string} rival The second algorithm, in Compare.
 * @property {string} draft Text in the box for pasting.
 */

const MOST_UNDO_STEPS = 200;
const MOST_UNDO_CHARACTERS = 4_000_000;

export class Store {
  /** Changes with the same reason, one after another, are undone together. @type {unknown} */
  reason = null;

  /**
   * @param {State} state
   * @param {(drawn: boolean) => void} onChange
   */
  constructor(state, onChange) {
    this.state = state;
    this.onChange = onChange;
  }

  get desk() {
    return this.state[this.state.desk];
  }
  get work() {
    return this.desk.now;
  }
  get keys() {
    return this.work.keys;
  }

  /** @param {Partial<State>} changes */
  set(changes) {
    Object.assign(this.state, changes);
    this.reason = null;
    this.onChange(false);
  }

  /** @param {View} view */
  show(view) {
    const desk = view === "lessons" ? "task" : view === "replay" ? this.state.desk : "own";
    this.set({ view, desk });
  }

  /**
   * @param {Work} work
   * @param {{reason?: unknown, drawn?: boolean}} how `drawn`: the page has the new map already.
   */
  open(work, { reason = null, drawn = false } = {}) {
    const { desk } = this;
    if (reason === null || reason !== this.reason) {
      const room = Math.ceil(MOST_UNDO_CHARACTERS / JSON.stringify(desk.now.keys).length);
      desk.past = [...desk.past, desk.now].slice(-Math.min(MOST_UNDO_STEPS, room));
    }
    Object.assign(desk, { now: work, future: [] });
    this.reason = reason;
    this.onChange(drawn);
  }

  /**
   * The case's expected answer was to another question, so it goes. So does a route from a link,
   * unless only the algorithm changes.
   * @param {import("./types.js").Keys} changes
   * @param {{reason?: unknown, drawn?: boolean}} [how]
   */
  edit(changes, how) {
    const keys = withKeys(this.keys, { ...changes, expect: undefined });
    const route = Object.keys(changes).join() === "algorithm" ? this.work.route : undefined;
    this.open({ ...this.work, keys, route, edited: true }, how);
  }

  /** @param {"past" | "future"} towards */
  travel(towards) {
    const { desk } = this;
    const work = desk[towards].pop();
    if (!work) return;
    desk[towards === "past" ? "future" : "past"].push(desk.now);
    desk.now = work;
    this.set({});
  }
}
