// Somebody's own route, which came with a link, and its legend. It may break every rule.
import { byId, clamp, element } from "../../views/replay/page/dom.js";
import { tr, trN } from "../../views/replay/page/messages.js";

/** @typedef {import("./terrain.js").Terrain} Terrain */
/** @typedef {import("../../views/replay/page/map_pen.js").MapPen} MapPen */
/** @typedef {import("../../views/replay/page/map_pen.js").Point} Point */

/** site.css has it too. */
const COLOUR = "#6a1fd0";
const SMALLEST_ARROWED = 17;
/** With a mark around it, this is as far beyond the map as the canvas goes. */
const OUTSIDE_PIXELS = 5;

/**
 * For each stop: the nearest cell of the map, the way from there to a stop that is off the map, and
 * whether nothing can stand there.
 * @param {number[][]} route
 * @param {Terrain} terrain
 */
function stopsOf(route, terrain) {
  const { levels, rows, cols, origin } = terrain.data;
  return route.map((written) => {
    const wanted = [origin, ...written].slice(-3).map((number) => number - origin);
    const [level, row, col] = [levels, rows, cols].map((size, i) => clamp(wanted[i], 0, size - 1));
    const cell = (level * rows + row) * cols + col;
    const [down, across] = [wanted[1] - row, wanted[2] - col].map(Math.sign);
    const off = level !== wanted[0] || down !== 0 || across !== 0;
    return { cell, down, across, wrong: off || terrain.isWall(cell) };
  });
}

/**
 * It runs beside the cells' middles, which are for the lab's own route and the numbers.
 * @param {MapPen} pen
 * @param {number[][]} route
 * @param {Terrain} terrain
 */
export function drawOwnRoute(pen, route, terrain) {
  const { context, geometry } = pen;
  const { size } = geometry;
  const shift = (/** @type {number} */ out) =>
    out === 0 ? 0.33 * size : out * (size / 2 + OUTSIDE_PIXELS);
  const stops = stopsOf(route, terrain).map(({ cell, down, across, wrong }) => {
    const { x, y } = geometry.centre(cell);
    return { x: x + shift(across), y: y + shift(down), wrong };
  });
  const width = clamp(size / 14, 2, 4);
  const stroke = (/** @type {number} */ dash) => {
    pen.stroke("#fff", width + 2.5);
    pen.stroke(COLOUR, width, dash);
  };
  context.lineCap = "butt";
  context.beginPath();
  for (const { x, y } of stops) context.lineTo(x, y);
  stroke(3 * width);
  context.lineCap = "round";
  context.beginPath();
  for (let i = 1; size >= SMALLEST_ARROWED && i < stops.length; i++) {
    addArrowhead(context, stops[i - 1], stops[i], 2.5 * width);
  }
  stroke(0);
  pen.badge(stops[0], 3.5 * width, { fill: COLOUR, stroke: "#fff", width: 1.5, round: 0.5 });
  const side = clamp(0.3 * size, 12, 16);
  for (const stop of stops.filter(({ wrong }) => wrong)) {
    pen.badge(stop, side, { fill: "#fff", stroke: COLOUR, width: 1.5, round: 0.5 });
    pen.write("×", stop, { size: side, colour: COLOUR, bold: true });
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Point} from
 * @param {Point} to
 * @param {number} length
 */
function addArrowhead(context, from, to, length) {
  if (from.x === to.x && from.y === to.y) return;
  const back = Math.atan2(from.y - to.y, from.x - to.x);
  const [x, y] = [0.4 * from.x + 0.6 * to.x, 0.4 * from.y + 0.6 * to.y];
  for (const angle of [back - 0.6, back + 0.6]) {
    context.moveTo(x, y);
    context.lineTo(x + length * Math.cos(angle), y + length * Math.sin(angle));
  }
}

/** @param {import("./session.js").Session} session */
export function showRouteKey({ store, terrain, answers, rival }) {
  const { route } = store.work;
  byId("route-key").hidden = !route || !terrain;
  if (!route || !terrain) return;
  const item = (/** @type {string} */ sample, /** @type {string} */ text) =>
    element("li", "", element("i", sample), text);
  const moves = route.length - 1;
  const items = [item("own", trN("Your route: {n} step", "Your route: {n} steps", moves))];
  const { steps = null, algorithm } = answers[0]?.result ?? {};
  if (steps !== null && algorithm === "bfs" && !rival) {
    items.push(item("found", trN("Shortest route: {n} step", "Shortest route: {n} steps", steps)));
  } else if (steps !== null) {
    items.push(item("found", tr("The route that the search found")));
  }
  const wrong = stopsOf(route, terrain).filter((stop) => stop.wrong).length;
  if (wrong > 0) {
    const text = trN(
      "{n} cell is a wall, or off the map",
      "{n} cells are walls, or off the map",
      wrong,
    );
    items.push(item("wrong", text));
  }
  byId("route-key").replaceChildren(...items);
}
