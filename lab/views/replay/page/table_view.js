// An answer that is a table: distances, regions or counts of routes. It takes the path's card.
import { leftOut } from "./chips.js";
import { unpack } from "./data.js";
import { byId, element } from "./dom.js";
import { tr } from "./messages.js";

/**
 * What replay_table.cpp writes.
 * @typedef {object} TableData
 * @property {string} ask
 * @property {string[][]} entries The first places' names and values; no value if not reached.
 * @property {number} count Of all the places.
 * @property {string} values Packed: each state's region, or count of routes. Empty for distances.
 */

/** @param {string} ask */
export function tableTitle(ask) {
  if (ask === "regions") return tr("The region of each place");
  if (ask === "route-counts") return tr("How many shortest routes lead to each place");
  return tr("The distance to each place");
}

/** As much of a number as a cell has room for. @param {number} value */
export function cellNumber(value) {
  return value < 1e6 ? String(value) : "…";
}

export class TableView {
  /** @param {TableData} data */
  constructor(data) {
    this.data = data;
    this.values = unpack(data.values);
    this.ofRegions = data.ask === "regions";
    byId("path-name").textContent = tableTitle(data.ask);
  }

  /**
   * What the map shows in place of a state's distance. Routes are counted after the search.
   * @param {number} state
   * @param {import("./timeline.js").Scene} scene
   * @returns {number | undefined}
   */
  numberFor(state, scene) {
    return this.ofRegions || scene.ended ? this.values[state] : undefined;
  }

  /** @param {import("./timeline.js").Scene} scene */
  show(scene) {
    const { entries, count } = this.data;
    const onMap = this.numberFor(0, scene) !== undefined && !byId("map-box").hidden;
    byId("path-size").textContent = onMap ? tr("The map shows these numbers.") : "";
    if (!scene.ended) {
      const note = element("span", "aside", tr("It is known once the search has ended."));
      return byId("path").replaceChildren(note);
    }
    const items = entries.map(([name, value]) =>
      element("span", "entry", element("span", "aside", name), element("b", "", value || "–")),
    );
    byId("path").replaceChildren(...items, ...leftOut(count - entries.length));
  }
}
