// One or two searches: each one's algorithm, answer and picture, and the slider that plays both.
import { byId, byIdAs, columnsOf, element } from "../../views/replay/page/dom.js";
import { Editor } from "./editor.js";
import { MapCanvas } from "./map_canvas.js";
import { statesPicture } from "./states_view.js";
import { ALGORITHMS, words } from "./words.js";

/** @typedef {import("./session.js").Session} Session */

const BY_COST = ["zero-one", "dijkstra", "astar"];
const PLAY_MILLISECONDS = 5000;
const SLOWEST_TURN_MILLISECONDS = 120;

/**
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} type
 */
function part(root, selector, type) {
  const found = root.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`The page lacks ${selector}`);
  return found;
}

/**
 * The lab would quote a corner's name, which the reader never typed.
 * @param {string} error
 * @param {Session} session
 */
function errorText(error, { store: { keys }, terrain }) {
  if (!error || !terrain) return error;
  if (keys.start === "top_left" && terrain.isWall(0)) return words.walledCorner("start");
  const walled = keys.goal === "bottom_right" && terrain.isWall(terrain.cells.length - 1);
  return walled ? words.walledCorner("goal") : error;
}

/** @param {import("./answer.js").Answer} answer */
function speaksOfCost({ result }) {
  if (!result || result.cost === null) return false;
  return result.cost !== result.steps || BY_COST.includes(result.algorithm);
}

/**
 * Where either of two rivals speaks of a cost, both give it, and in the same words.
 * @param {import("./answer.js").Answer} answer
 * @param {Session} session
 */
function outcomeText({ reply, result }, { rival, answers }) {
  if (!result) return words.noAnswer();
  const { ask, cost, steps } = result;
  const costed = rival && answers.slice(0, 2).some(speaksOfCost);
  if (!costed || ask !== "route" || cost === null || steps === null) return reply.outcome;
  return words.costAndSteps(cost, steps);
}

class Side {
  /** @type {import("./answer.js").Answer | undefined} */
  shown = undefined;

  /**
   * @param {Session} session
   * @param {import("./tools.js").Tools} tools
   * @param {(algorithm: string) => void} onChoose
   */
  constructor(session, tools, onChoose) {
    const { content } = byIdAs("side", HTMLTemplateElement);
    this.box = part(document.importNode(content, true), ".side", HTMLElement);
    byId("sides").append(this.box);
    this.session = session;
    this.map = new MapCanvas(part(this.box, "canvas", HTMLCanvasElement));
    this.editor = new Editor(this.map, session, tools);
    this.algorithms = part(this.box, "select", HTMLSelectElement);
    for (const [name, { label }] of ALGORITHMS) this.algorithms.add(new Option(label, name));
    this.algorithms.addEventListener("change", () => onChoose(this.algorithms.value));
  }

  /** @param {string} name */
  get(name) {
    return part(this.box, `.${name}`, HTMLElement);
  }

  /**
   * @param {import("./answer.js").Answer | undefined} answer
   * @param {string | undefined} algorithm
   * @param {number} turn
   */
  show(answer, algorithm, turn) {
    const { terrain, task, rival, store } = this.session;
    const { reply, result, flood } = answer ?? {};
    this.algorithms.value = result?.algorithm ?? algorithm ?? "bfs";
    this.algorithms.disabled = task !== undefined;
    const [chosen, used] = [algorithm ?? "", this.algorithms.value].map((n) => ALGORITHMS.get(n));
    const overruled = chosen && chosen !== used && result?.ask === "regions";
    this.get("promise").textContent = overruled ? words.notUsed(chosen.label) : used?.promise ?? "";
    this.get("map-box").hidden = !terrain;
    const ownRoute = store.work.route;
    if (terrain) this.map.show({ terrain, flood, turn, ownRoute }, Boolean(rival));
    this.get("states").hidden = Boolean(terrain);
    if (answer === this.shown) return;
    this.shown = answer;
    this.get("outcome").textContent = answer ? outcomeText(answer, this.session) : "…";
    this.get("outcome").classList.toggle("long", columnsOf(this.get("outcome").textContent) > 24);
    this.get("effort").textContent = reply && result ? words.effort(reply.settled) : "";
    this.get("error").textContent = errorText(reply?.error ?? "", this.session);
    const notes = result && !rival ? reply?.notes : [];
    this.get("notes").replaceChildren(...(notes ?? []).map((note) => element("p", "", note)));
    this.get("states").replaceChildren(...(answer && !terrain ? statesPicture(answer) : []));
  }
}

export class Stage {
  turn = Infinity;
  frame = 0;
  asked = 0;

  /**
   * @param {Session} session
   * @param {import("./tools.js").Tools} tools
   */
  constructor(session, tools) {
    const { store } = session;
    this.session = session;
    this.sides = [
      new Side(session, tools, (algorithm) => store.edit({ algorithm })),
      new Side(session, tools, (rival) => store.set({ rival })),
    ];
    this.slider = byIdAs("turn", HTMLInputElement);
    this.slider.addEventListener("input", () => this.pauseAt(this.slider.valueAsNumber));
    const toggle = () => (this.frame ? this.pauseAt(this.turn) : this.play());
    byId("play").addEventListener("click", toggle);
    for (const [id, factor] of Object.entries({ "zoom-in": 2, "zoom-out": 0.5 })) {
      byId(id).addEventListener("click", () => this.sides.map((side) => side.editor.zoom(factor)));
    }
  }

  get turns() {
    const shown = this.session.answers.slice(0, this.session.rival ? 2 : 1);
    return Math.max(0, ...shown.map((answer) => answer.flood?.turns ?? 0));
  }

  show() {
    const { answers, rival, store, terrain, asked } = this.session;
    if (asked !== this.asked) {
      cancelAnimationFrame(this.frame);
      [this.asked, this.turn, this.frame] = [asked, Infinity, 0];
    }
    this.sides[1].box.hidden = !rival;
    this.sides[0].show(answers[0], store.keys.algorithm, this.turn);
    if (rival) this.sides[1].show(answers[1], rival, this.turn);
    const turn = Math.min(Math.floor(this.turn), this.turns);
    Object.assign(this.slider, { max: this.turns, value: turn });
    byId("turn-text").textContent = words.turn(turn, this.turns);
    byId("play").classList.toggle("playing", this.frame !== 0);
    byId("player").hidden = !terrain;
    byId("zoom").hidden = !this.sides[0].editor.canZoom;
  }

  /** @param {number} turn */
  pauseAt(turn) {
    cancelAnimationFrame(this.frame);
    [this.turn, this.frame] = [turn, 0];
    this.show();
  }

  play() {
    if (this.turn >= this.turns) this.turn = 0;
    if (this.session.rival) byId("sides").scrollIntoView({ block: "nearest" });
    let then = performance.now();
    const advance = (/** @type {number} */ now) => {
      const each = Math.min(PLAY_MILLISECONDS / this.turns, SLOWEST_TURN_MILLISECONDS);
      this.turn += Math.max(now - then, 0) / each;
      then = now;
      this.frame = this.turn < this.turns ? requestAnimationFrame(advance) : 0;
      this.show();
    };
    advance(then);
  }
}
