// In place of a map: a row for each wave, with a bar for its size and some of its states.
import { chip, leftOut, roleOf } from "./chips.js";
import { byId, clamp, element, range, reveal, withCommas } from "./dom.js";
import { drawGraph } from "./graph_view.js";
import { tr } from "./messages.js";
import { waveColour } from "./palette.js";

/** @typedef {import("./timeline.js").Scene} Scene */

const MOST_LAYERS = 40;
const LAYER_CHARACTERS = 52;

export class LayersView {
  /** @param {import("./search.js").Search} search */
  constructor(search) {
    this.search = search;
    this.box = byId("layers");
    this.box.hidden = false;
    byId("map-box").hidden = true;
    byId("graph").hidden = !search.data.graph;
    byId("stage-name").textContent = search.promisesBest ? tr("Waves") : tr("States");
    document.body.classList.add("mapless");
    const starts = search.waveStarts;
    this.widest = starts.reduce((most, start, i) => Math.max(most, start - starts[i - 1] || 0), 1);
    const width = (search.data.pictures[0] ?? search.name(0)).split("\n")[0].length + 3;
    /** A small search is shown whole. */
    this.perLayer =
      search.data.states <= 60 ? 60 : clamp(Math.floor(LAYER_CHARACTERS / width), 2, 12);
  }

  /** @param {Scene} scene */
  show(scene) {
    const { search } = this;
    if (search.data.graph) {
      const role = (/** @type {number} */ state) => roleOf(search, scene, state);
      byId("graph").replaceChildren(drawGraph(search.data.graph, scene.discovered, role));
    }
    // Among costs, a state's wave is known only once it is settled. In Predict, the order of those
    // that wait is the answer.
    const predicting = document.body.classList.contains("predicting");
    const known = search.isBfs && !predicting ? scene.discovered : scene.turn;
    const last = known > 0 ? search.waveAt[known - 1] : 0;
    const walked = scene.walked > 0 ? this.indexOf(search.path[scene.walked - 1]) : -1;
    const focus = Math.min(search.waveAt[walked] ?? last, last);
    const first = clamp(focus - MOST_LAYERS / 2, 0, Math.max(last + 1 - MOST_LAYERS, 0));
    const waves = range(first, Math.min(first + MOST_LAYERS, last + 1));
    const rows = waves.map((wave) => this.layer(scene, wave, known));
    const level = search.data.algorithm === "astar" ? tr("total") : search.terms.priority;
    const order = search.isBfs ? tr("in order of discovery") : tr("in the order settled");
    const titles = [level, tr("states"), order];
    this.box.replaceChildren(
      element("div", "layer titles aside", ...titles.map((title) => element("span", "", title))),
      ...rows,
    );
    reveal(this.box, 0, rows[focus - first].offsetTop);
  }

  /** Among the states in waves. @param {number} state */
  indexOf(state) {
    return this.search.isBfs ? state : this.search.settledIn[state] - 1;
  }

  /**
   * @param {Scene} scene
   * @param {number} wave
   * @param {number} known
   */
  layer(scene, wave, known) {
    const { search } = this;
    const start = search.waveStarts[wave];
    const size = Math.min(search.waveStarts[wave + 1] ?? 0, known) - start;
    const states = [...search.inWaves.subarray(start, start + Math.min(size, this.perLayer))];
    // The current state, or the path's, takes the last place if it is not among the first.
    const notable = [scene.active, ...search.path.slice(0, scene.walked)].find(
      (state) => this.indexOf(state) >= start + states.length && this.indexOf(state) < start + size,
    );
    if (notable !== undefined) states.splice(-1, 1, notable);

    const bar = element("i", "");
    bar.style.width = `max(3px, calc((100% - 4.5em) * ${size / this.widest}))`;
    const first = search.inWaves[start] ?? 0;
    bar.style.background = waveColour(search.distances[first], search.farthest);
    const chips = states.map((state) => chip(search, state, roleOf(search, scene, state), true));
    return element(
      "div",
      "layer",
      element("b", "", withCommas(search.priority(first))),
      element("span", "size aside", bar, withCommas(size)),
      element("div", "chips", ...chips, ...leftOut(size - states.length)),
    );
  }
}
