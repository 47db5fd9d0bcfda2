// Predict mode: the queue is hidden, and the reader says which state leaves it next.
import { NOWHERE } from "./board.js";
import { byId, element, withCommas } from "./dom.js";
import { sentences, tr, trN } from "./messages.js";

/** @typedef {import("./search.js").Search} Search */
/** @typedef {import("./timeline.js").Scene} Scene */

/**
 * Why a state that waits is not at the front.
 * @param {Search} search
 * @param {Scene} scene
 * @param {number} pick
 */
function whyBehind(search, scene, pick) {
  const front = search.currents[scene.turn + 1];
  const [own, least] = [pick, front].map((state) => withCommas(search.priority(state)));
  const values = { ...search.terms, own, least, from: search.mention(search.parents[pick]) };
  if (!search.isBfs && own === least) {
    return tr(
      "Both cost {own}, but a free move goes to the very front, and any other to the back.",
      values,
    );
  }
  if (!search.isBfs) return tr("Its {priority} is {own}, and the least is {least}.", values);
  if (own !== least) {
    return sentences(
      tr("It is at distance {own}, and all at distance {least} go first.", values),
      pick === scene.discovered - 1 ? tr("A stack would take the newest; a queue does not.") : "",
    );
  }
  if (search.isStart(pick)) return tr("The starts were enqueued in the order given.");
  if (search.parents[pick] !== search.parents[front]) {
    return tr("{from} added it, and others were waiting by then. First in is first out.", values);
  }
  return sentences(
    tr("{from} added both it and the front state, and tried the move to it later.", values),
    tr("With another order of moves, you would be right."),
  );
}

/** @param {Search} search @param {string} state */
function undiscoveredText({ terms }, state) {
  return tr("{state} is not yet discovered, so it is not in the {queue}.", { ...terms, state });
}

/**
 * Why a state is not the next to leave.
 * @param {Search} search
 * @param {Scene} scene
 * @param {number} pick
 */
function explainPick(search, scene, pick) {
  const values = { ...search.terms, state: search.mention(pick) };
  if (pick >= scene.discovered) return undiscoveredText(search, values.state);
  const waiting = search.waiting(scene);
  if (!waiting.includes(pick)) {
    return search.isBfs
      ? tr("{state} has left the queue already, and its mark keeps it from returning.", values)
      : tr("{state} has left the {queue} already.", values);
  }
  if (search.container === "stack") {
    return tr("{state} is in the stack, but a newer state lies on top of it.", values);
  }
  const tied = search.priority(pick) === search.priority(search.currents[scene.turn + 1]);
  if (search.container === "heap" && tied) {
    return tr("{state} looks as near as any, but of equals the oldest goes first.", values);
  }
  const place = trN(
    "{state} is in the {queue}, but behind {n} other.",
    "{state} is in the {queue}, but behind {n} others.",
    waiting.indexOf(pick),
    values,
  );
  return sentences(place, whyBehind(search, scene, pick));
}

/** @param {Search} search @param {number} pick */
function praiseText(search, pick) {
  const values = { ...search.terms, state: search.mention(pick) };
  if (search.isBfs) return tr("Right: {state} had waited longest.", values);
  return search.container === "stack"
    ? tr("Right: {state} was the newest.", values)
    : tr("Right: {state} had the least {priority}.", values);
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
    byId("predict").addEventListener("click", (event) => this.toggle(event.detail === 0));
    addEventListener("keydown", ({ key, repeat, ctrlKey, altKey, metaKey }) => {
      if (!this.on || repeat || ctrlKey || altKey || metaKey) return;
      byId("choices").querySelectorAll("button")[Number(key) - 1]?.click();
    });
    // On a phone the question sits on top of the controls.
    const bar = byId("controls");
    const follow = () => document.body.style.setProperty("--bar", `${bar.offsetHeight}px`);
    new ResizeObserver(follow).observe(bar);
  }

  /** @param {boolean} byKey */
  toggle(byKey) {
    this.on = !this.on;
    byId("predict").setAttribute("aria-pressed", String(this.on));
    byId("quiz").hidden = !this.on;
    byId("queue-card").hidden = this.on;
    document.body.classList.toggle("predicting", this.on);
    const tick = this.scene?.ended ? this.player.moment.tick : (this.scene?.turn ?? 0);
    this.player.jump({ tick: this.on && tick >= this.search.turns ? 0 : tick });
    if (!this.on) return;
    if (innerWidth <= 860) byId("map-box").scrollIntoView();
    else byId("quiz").scrollIntoView({ block: "nearest" });
    if (byKey) byId("choices").querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {Scene} scene */
  show(scene) {
    this.scene = scene;
    if (!this.on) return;
    const box = byId("choices");
    const hadFocus = box.contains(document.activeElement);
    const open = scene.turn < this.search.turns;
    const button = (/** @type {string} */ text, /** @type {() => void} */ action) => {
      const made = element("button", "", text);
      // The second click of a double one would land on the next question.
      made.addEventListener("click", (event) => event.detail <= 1 && action());
      return made;
    };
    const buttons = scene.whole
      ? (open ? this.choices(scene) : []).map((state) =>
          button(this.search.name(state), () => this.pickState(state)),
        )
      : [button(tr("Finish this turn"), () => this.player.jump({ tick: scene.turn }))];
    box.replaceChildren(...buttons);
    if (hadFocus) buttons[0]?.focus({ preventScroll: true });
    const how = this.search.board ? tr("Pick one here, or on the map.") : tr("Pick one.");
    if (!scene.whole) this.say("", tr("The current state may add more, so finish its turn first."));
    else this.say("", open ? how : tr("None does: the search is over."));
  }

  /**
   * The front, and some of each wrong kind, in an order that gives nothing away.
   * @param {Scene} scene
   */
  choices(scene) {
    const { search } = this;
    const { turn, discovered } = scene;
    const waiting = search.waiting(scene);
    const others = [...waiting.slice(-1), search.currents[turn], discovered];
    // A cheaper route to a state has its name too, so it would look like the same choice.
    const states = [search.currents[turn + 1], ...waiting.slice(0, 4), ...others].filter(
      (state) =>
        state in search.parents && (state < discovered || search.replaced[state] === state),
    );
    const hash = (/** @type {number} */ state) =>
      (Math.sin(1e3 * (state + 1) * (turn + 2)) * 1e4) % 1;
    return [...new Set(states)].sort((a, b) => hash(a) - hash(b));
  }

  /** @param {number} state */
  pickState(state) {
    if (!this.scene) return;
    const { turn } = this.scene;
    const { search } = this;
    const front = search.currents[turn + 1];
    const tied =
      search.byCost &&
      search.container === "heap" &&
      search.isWaiting(state, this.scene) &&
      search.priority(state) === search.priority(front);
    if (state !== front && !tied) return this.mark(false, explainPick(search, this.scene, state));
    this.player.jump({ tick: turn + 1 });
    const tie = tr("So had {state}, which this heap gave first.", { state: search.mention(front) });
    const more = turn + 1 < search.turns;
    const next = more ? tr("And next?") : tr("That was the search's last dequeue.");
    this.mark(true, sentences(praiseText(search, state), state === front ? "" : tie, next), turn);
  }

  /** @param {number} tile */
  pickTile(tile) {
    const { scene } = this;
    const { board, turns } = this.search;
    if (!this.on || !scene?.whole || !board || scene.turn >= turns) return;
    const waiting = this.search.waiting(scene).find((one) => board.tiles[one] === tile);
    const state = waiting ?? board.firstStates[tile];
    if (state !== NOWHERE) return this.pickState(state);
    const cell = board.tileText(tile);
    const wall = tr("{cell} is a wall, and no move leads onto one.", { cell });
    this.mark(false, board.isWall(tile) ? wall : undiscoveredText(this.search, cell));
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
    byId("score").textContent = tr("{right} of {asked}", { right: this.right, asked: this.asked });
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
