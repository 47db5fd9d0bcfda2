// In place of a map: the graph if it is small, the path's states, and the size of each wave.
import { element, withCommas } from "../../views/replay/page/dom.js";
import { drawGraph } from "../../views/replay/page/graph_view.js";
import { waveColour } from "../../views/replay/page/palette.js";
import { tableTitle } from "../../views/replay/page/table_view.js";
import { words } from "./words.js";

const MOST_BARS = 60;
const MOST_PLACES = 200;

/**
 * @param {import("./types.js").Reply} reply
 * @param {import("./types.js").Result} result
 */
function pathStrip({ stops }, { moves, path }) {
  const items = stops.map(({ name, picture }, step) => {
    const chip = element("span", picture ? "chip pictured" : "chip", picture || name);
    chip.style.background = waveColour(step, stops.length - 1);
    chip.title = name;
    const label = moves[step - 1] === name ? "" : moves[step - 1];
    const move = step > 0 && step <= moves.length ? [element("span", "link", `${label} →`)] : [];
    return element("span", "stop", ...move, chip);
  });
  const left = path.length - stops.length;
  return element("div", "chips", ...items, left > 0 ? words.more(left) : "");
}

/** @param {import("./types.js").Result} result */
function placeTable({ table = [], places = [] }) {
  const entries = table.slice(0, MOST_PLACES).map((value, i) => {
    const text = value === null ? "–" : withCommas(value);
    return element("span", "entry", element("span", "aside", places[i]), element("b", "", text));
  });
  const left = table.length - entries.length;
  return element("div", "chips", ...entries, left > 0 ? words.more(left) : "");
}

/** @param {number[]} layers */
function waveChart(layers) {
  const shown = layers.slice(0, MOST_BARS);
  const widest = Math.max(...shown);
  const bars = shown.map((size, distance) => {
    const bar = element("i", "");
    bar.style.height = `${Math.max((110 * size) / widest, 2)}px`;
    bar.style.background = waveColour(distance, shown.length - 1);
    const count = shown.length <= 16 ? withCommas(size) : "";
    const tick = shown.length <= 16 || distance % 5 === 0 ? String(distance) : "";
    const column = element("div", "", element("b", "", count), bar, element("span", "", tick));
    column.title = words.wave(size, distance);
    return column;
  });
  return element("div", "bars", ...bars);
}

/** @param {import("./answer.js").Answer} answer */
export function statesPicture({ reply, result }) {
  if (!result) return [];
  const { graph } = reply;
  const role = (/** @type {number} */ state) => (graph?.path.includes(state) ? "on-path" : "");
  const heading = (/** @type {string} */ text) => element("h3", "", text);
  return [
    ...(graph ? [element("div", "scrolls", drawGraph(graph, graph.nodes.length, role))] : []),
    ...(result.table
      ? [heading(tableTitle(result.ask)), placeTable(result)]
      : [heading(result.path.length ? words.route() : words.startsAt()), pathStrip(reply, result)]),
    ...(result.layers.length > 1 ? [heading(words.waves()), waveChart(result.layers)] : []),
  ];
}
