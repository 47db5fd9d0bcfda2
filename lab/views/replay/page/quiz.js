// Predict mode: the queue is hidden, and the reader says which state leaves it next.
import { NOWHERE } from "./board.js";
import { byId, counted, element, range, withCommas } from "./dom.js";

/** @typedef {import("./search.js").Search} Search */
/** @typedef {import("./timeline.js").Scene} Scene */

/**
 * Why a state is not the next to leave.
 * @param {Search} search
 * @param {Scene} scene
 * @param {number} pick
 */
function explainPick(search, { turn: front, discovered }, pick) {
  const name = search.mention(pick);
  if (pick < front)
    return `${name} has left the queue already, and its mark keeps it from returning.`;
  if (pick >= discovered) return `${name} is not yet discovered, so it is not in the queue.`;

  const place = `${name} is in the queue, but behind ${counted(pick - front, "other")}.`;
  const [distance, nearest] = [search.distances[pick], search.distances[front]];
  const from = search.mention(search.parents[pick]);
  if (distance > nearest) {
    const stack =
      pick === discovered - 1 ? " A stack would take the newest; a queue does not." : "";
    return `${place} It is at distance ${withCommas(distance)}, and all at distance
      ${withCommas(nearest)} go first.${stack}`;
  }
  if (search.isStart(pick)) return `${place} The starts were enqueued in the order given.`;
  return search.parents[pick] === search.parents[front]
    ? `${place} ${from} added both it and the front state, and tried the move to it later. With
      another order of moves, you would be right.`
    : `${place} ${from} added it, and others were waiting by then. First in is first out.`;
}

export class Quiz {
  /**
   * @param {Search} search
   * @param {import("./player.js").Player} player
   */
  constructor(search, player) {
    this.search = search;
    this.player = player;
    this.on = false;
    /** @type {Scene | null} */
    this.scene = null;
    this.right = this.asked = 0;
    /** Only the first answer at each turn counts. @type {Set<number>} */
    this.answered = new Set();
    byId("predict").addEventListener("click", () => this.toggle());
  }

  toggle() {
    this.on = !this.on;
    byId("predict").setAttribute("aria-pressed", String(this.on));
    byId("quiz").hidden = !this.on;
    byId("queue-card").hidden = this.on;
    const { tick } = this.player.moment;
    this.player.jump({ tick: this.on && tick >= this.search.turns ? 0 : tick });
    if (this.on) byId("quiz").scrollIntoView({ block: "nearest" });
  }

  /** @param {Scene} scene */
  show(scene) {
    this.scene = scene;
    if (!this.on) return;
    const box = byId("choices");
    const hadFocus = box.contains(document.activeElement);
    const open = scene.turn < this.search.turns;
    const buttons = (open ? this.choices(scene) : []).map((state) => {
      const button = element("button", "", this.search.name(state));
      button.addEventListener("click", () => this.pickState(state));
      return button;
    });
    box.replaceChildren(...buttons);
    if (hadFocus) buttons[0]?.focus({ preventScroll: true });
    const how = this.search.board ? "Pick one here, or on the map." : "Pick one.";
    this.say("", open ? how : "None does: the search is over.");
  }

  /**
   * The front, and some of each wrong kind, in an order that gives nothing away.
   * @param {Scene} scene
   */
  choices({ turn, discovered }) {
    const { search } = this;
    const waiting = [...range(turn, Math.min(turn + 4, discovered)), discovered - 1];
    const states = [...waiting, turn - 1, discovered].filter((state) => state in search.parents);
    const hash = (/** @type {number} */ state) =>
      (Math.sin(1e3 * (state + 1) * (turn + 2)) * 1e4) % 1;
    return [...new Set(states)].sort((a, b) => hash(a) - hash(b));
  }

  /** @param {number} state */
  pickState(state) {
    if (!this.scene) return;
    const { turn } = this.scene;
    if (state !== turn) return this.mark(false, explainPick(this.search, this.scene, state));
    this.player.jump({ tick: turn + 1 });
    const next = turn + 1 < this.search.turns ? "And next?" : "That was the search's last dequeue.";
    this.mark(true, `Right: ${this.search.mention(state)} had waited longest. ${next}`, turn);
  }

  /** @param {number} tile */
  pickTile(tile) {
    const { scene } = this;
    const { board, turns } = this.search;
    if (!this.on || !scene || !board || scene.turn >= turns) return;
    const waiting = board.tiles.subarray(0, scene.discovered).indexOf(tile, scene.turn);
    const state = waiting >= 0 ? waiting : board.firstStates[tile];
    if (state !== NOWHERE) return this.pickState(state);
    const why = board.isWall(tile)
      ? "is a wall, and no move leads onto one."
      : "is not yet discovered, so it is not in the queue.";
    this.mark(false, `${board.tileText(tile)} ${why}`);
  }

  /**
   * @param {boolean} right
   * @param {string} text
   * @param {number} turn
   */
  mark(right, text, turn = this.scene?.turn ?? 0) {
    if (!this.answered.has(turn)) {
      this.answered.add(turn);
      this.asked++;
      if (right) this.right++;
    }
    byId("score").textContent = `${this.right} of ${this.asked}`;
    this.say(right ? "right" : "wrong", text);
  }

  /**
   * @param {string} className
   * @param {string} text
   */
  say(className, text) {
    Object.assign(byId("feedback"), { className, textContent: text });
  }
}
