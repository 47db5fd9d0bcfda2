// Reads the recorded search, and wires the views to the player.
import { byId, range, withCommas } from "./dom.js";
import { showLabels } from "./labels.js";
import { LayersView } from "./layers_view.js";
import { MapView } from "./map_view.js";
import { translatePage } from "./messages.js";
import { narrate } from "./narration.js";
import { waveColour } from "./palette.js";
import { progressText, showCode, showCurrent, showPath, showQueue } from "./panels.js";
import { Player } from "./player.js";
import { Quiz } from "./quiz.js";
import { Search } from "./search.js";
import { TableView } from "./table_view.js";
import { Timeline } from "./timeline.js";
import { TreeView } from "./tree_view.js";

/** In fast play the map gets every frame, and the text, which costs more to lay out, only some. */
const TEXT_MILLISECONDS = 100;

/**
 * Takes the theme that the page was given, or the system's, until the button asks for the other.
 * @param {() => void} onChange
 */
function followTheme(onChange) {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const choose = (/** @type {boolean} */ dark) => {
    dataset.theme = dark ? "dark" : "light";
    onChange();
  };
  system.addEventListener("change", () => choose(system.matches));
  byId("theme").addEventListener("click", () => choose(dataset.theme !== "dark"));
  choose(dataset.theme ? dataset.theme === "dark" : system.matches);
}

function main() {
  translatePage();
  const search = new Search(JSON.parse(byId("data").textContent ?? ""));
  const tableData = JSON.parse(byId("table").textContent);
  const table = tableData ? new TableView(tableData) : null;
  showLabels(search);
  const timeline = new Timeline(search);
  const tree = new TreeView(search);
  const stage = search.board
    ? new MapView(search, search.board, table, (tile) => quiz.pickTile(tile))
    : new LayersView(search);
  let wroteAt = 0;
  const player = new Player(timeline, (moment) => {
    const scene = timeline.scene(moment);
    for (const view of [quiz, stage]) view.show(scene);
    if (player.playing && performance.now() - wroteAt < TEXT_MILLISECONDS) return;
    wroteAt = performance.now();
    byId("narration").textContent = narrate(search, scene);
    byId("progress").textContent = progressText(search, scene);
    for (const show of [showQueue, showCurrent, showCode]) show(search, scene);
    if (table) table.show(scene);
    else showPath(search, scene);
    tree.show(scene);
  });
  const quiz = new Quiz(search, player);

  const stops = range(0, 4).map((stop) => waveColour(stop, 3));
  byId("ramp").style.background = `linear-gradient(to right, ${stops.join(", ")})`;
  byId("key-ramp").hidden = Boolean(table?.ofRegions && search.board);
  byId("farthest").textContent = withCommas(search.farthest);
  followTheme(() => stage instanceof MapView && stage.changeTheme());
  player.jump({ tick: 0 });
}

main();
