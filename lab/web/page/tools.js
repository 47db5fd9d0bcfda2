// The row of brushes over the map.
import { byId, element } from "../../views/replay/page/dom.js";
import { words } from "./words.js";

/**
 * @typedef {object} Tool
 * @property {string} id
 * @property {string} label
 * @property {string} [symbol] What it paints.
 * @property {import("./types.js").Keys} [keys] What the scenario needs for that symbol.
 */

export const MUD = { symbol: "~", cost: 5 };
const ICE = { symbol: "=", cost: 0 };

/**
 * @param {import("./session.js").Session} session
 * @param {import("./terrain.js").Terrain} terrain
 * @returns {Tool[]}
 */
function groundTools({ rule }, { data }) {
  if (data.numbers) return ["1", "5", "9"].map((symbol) => ({ id: symbol, label: symbol, symbol }));
  const taken = [...data.walls, ...data.floor, data.marks, rule?.symbols].join("");
  const own = Object.entries(data.costs).map(([symbol, cost]) => ({ symbol, cost }));
  const usual = [MUD, ICE].filter(({ symbol }) => !taken.includes(symbol));
  const all = [...own, ...usual].sort((a, b) => b.cost - a.cost);
  return all.map(({ symbol, cost }) => ({
    id: symbol === MUD.symbol ? "mud" : symbol === ICE.symbol ? "ice" : symbol,
    label: words.ground(symbol, cost),
    symbol,
    keys: { costs: { ...data.costs, [symbol]: cost } },
  }));
}

export class Tools {
  id = "wall";
  /** @type {Tool[]} */
  all = [];

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
  }

  /** @returns {Tool | undefined} */
  get chosen() {
    return this.all.find((tool) => tool.id === this.id) ?? this.all[0];
  }
  get movesEnds() {
    return this.session.task?.tools.includes("ends") ?? true;
  }

  /** @param {import("./terrain.js").Terrain} terrain */
  list(terrain) {
    const { rule, task } = this.session;
    const own = [...(rule?.symbols ?? "")].filter((one) => !terrain.data.marks.includes(one));
    /** @type {Tool[]} */
    const all = [
      { id: "wall", label: words.wall(), symbol: terrain.wall },
      ...groundTools(this.session, terrain),
      ...own.map((symbol) => ({ id: symbol, label: symbol, symbol })),
      { id: "erase", label: words.erase(), symbol: terrain.floor },
      { id: "start", label: words.addStart() },
      { id: "goal", label: words.addGoal() },
    ];
    const useless = this.session.store.keys.ask === "regions" ? ["start", "goal"] : [];
    return all.filter(({ id }) => task?.tools.includes(id) ?? !useless.includes(id));
  }

  show() {
    const { terrain } = this.session;
    const labels = () => String(this.all.map((tool) => tool.label));
    const before = labels();
    this.all = terrain ? this.list(terrain) : [];
    const box = byId("brushes");
    if (labels() !== before) box.replaceChildren(...this.all.map((tool) => this.button(tool)));
    this.all.forEach((tool, i) => {
      box.children[i].setAttribute("aria-pressed", String(tool === this.chosen));
    });
  }

  /** @param {Tool} tool */
  button({ id, label }) {
    const button = element("button", "", element("i", "swatch"), label);
    button.dataset.tool = id;
    button.addEventListener("click", () => {
      this.id = id;
      this.show();
    });
    return button;
  }
}
