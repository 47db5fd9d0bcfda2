// Asks the lab again whenever the store changes, and holds what it last said.
import { Answer } from "./answer.js";
import { hasMap, withKeys } from "./keys.js";
import { Lab } from "./lab.js";
import { lessons } from "./lessons.js";
import { caseNames, titleOf } from "./scenarios.js";
import { Store } from "./store.js";
import { Terrain } from "./terrain.js";
import { words } from "./words.js";

/** @typedef {import("./types.js").Keys} Keys */

const SLOW_MILLISECONDS = 250;

export class Session {
  searcher = new Lab();
  /** For short jobs, which must not wait for a long search. */
  helper = new Lab();
  /** @type {import("./types.js").Rule[]} */
  rules = [];
  /** @type {Terrain | null} */
  terrain = null;
  /** The chosen algorithm's, then any rival's, then any that a lesson needs. @type {Answer[]} */
  answers = [];
  /** @type {import("./types.js").Reply | null} */
  replay = null;
  /** @type {"ready" | "waiting" | "slow" | "stopped"} */
  status = "waiting";
  /** Counts the changes after which the terrain must be read anew. */
  edition = 0;
  terrainEdition = -1;
  asked = 0;

  /**
   * @param {import("./store.js").State} state
   * @param {() => void} onChange
   */
  constructor(state, onChange) {
    this.onChange = onChange;
    this.store = new Store(state, (drawn) => this.refresh(drawn));
  }

  get rule() {
    return this.rules.find((rule) => rule.name === this.store.keys.rule);
  }
  get task() {
    return this.store.state.view === "lessons" ? lessons[this.store.work.index] : undefined;
  }
  get rival() {
    return this.store.state.view === "compare" ? this.store.state.rival : this.task?.rival;
  }
  get hasMap() {
    return hasMap(this.store.keys);
  }
  /** The terrain, unless it is that of earlier keys. */
  get editable() {
    return this.terrainEdition === this.edition ? this.terrain : null;
  }

  /**
   * @param {Terrain} terrain
   * @param {unknown} [reason] As for the store.
   * @param {Keys} [more]
   */
  draw(terrain, reason, more = {}) {
    const { rows, cols } = this.terrain?.data ?? {};
    const drawn = rows === terrain.data.rows && cols === terrain.data.cols;
    if (drawn) this.terrain = terrain;
    this.store.edit({ ...terrain.keys(), ...more }, { reason, drawn });
  }

  /** @returns {import("./types.js").Request[]} */
  requests() {
    const { keys, state, work } = this.store;
    if (state.view === "replay") {
      const text = state.desk === "own" && caseNames(work)[work.index];
      const titled = withKeys(keys, { title: titleOf(this.store) || undefined });
      return [{ job: "replay", keys: titled, text: (!work.edited && text) || words.yourCase() }];
    }
    const rival = this.rival ? [withKeys(keys, { algorithm: this.rival, expect: undefined })] : [];
    const reference = this.task?.reference ? [this.task.reference] : [];
    return [keys, ...rival, ...reference].map((one) => ({ job: "run", keys: one }));
  }

  /** @param {boolean} drawn */
  async refresh(drawn = false) {
    const [asked, edition] = [++this.asked, drawn ? this.edition : ++this.edition];
    const replaying = this.store.state.view === "replay";
    if (this.status !== "slow") this.status = "waiting";
    this.replay = null;
    this.onChange();
    const slow = setTimeout(() => asked === this.asked && this.showSlow(), SLOW_MILLISECONDS);
    const replies = await this.searcher.ask(...this.requests());
    clearTimeout(slow);
    if (!replies || edition !== this.edition) return;
    if (replaying) this.replay = replies[0];
    else this.answers = replies.map((reply) => new Answer(reply));
    // While a stroke goes on, the page's own terrain is newer than the lab's.
    if (asked === this.asked) {
      this.status = "ready";
      if (!replaying) this.adopt(replies[0]);
    }
    this.onChange();
  }

  /** @param {import("./types.js").Reply} reply */
  adopt({ terrain, flood, error }) {
    const kept = error ? this.editable?.ends : undefined;
    this.terrain = terrain ? new Terrain(terrain, flood) : null;
    if (kept && this.terrain) this.terrain.ends = kept;
    this.terrainEdition = this.edition;
  }

  /** The last answer must not pass for this one's. */
  showSlow() {
    this.status = "slow";
    this.answers = [];
    if (!this.editable) this.terrain = null;
    this.onChange();
  }

  stop() {
    this.searcher.stop();
    this.status = "stopped";
    this.onChange();
  }
}
