// Holds the current moment, and moves it as the controls and the keys say.
import { byId, byIdAs, clamp, withCommas } from "./dom.js";
import { tr, trN } from "./messages.js";

/** @typedef {import("./timeline.js").Moment} Moment */
/** @typedef {import("./timeline.js").Stride} Stride */

/** A search with more turns than this begins by stepping in waves. */
const MANY_TURNS = 300;
const SECONDS_TO_PLAY = 20;
const FASTEST_WALK = 16;

export class Player {
  /**
   * @param {import("./timeline.js").Timeline} timeline
   * @param {(moment: Moment) => void} onMove
   */
  constructor(timeline, onMove) {
    this.timeline = timeline;
    this.onMove = onMove;
    /** @type {Moment} */
    this.moment = { tick: 0 };
    /** The animation frame asked for, while playing. */
    this.frame = 0;
    this.scrub = byIdAs("scrub", HTMLInputElement);
    this.scrub.max = String(timeline.lastTick);
    /** Its value is the power of two of the steps in a second. */
    this.speed = byIdAs("speed", HTMLInputElement);
    this.strides = byIdAs("stride", HTMLSelectElement);
    const { turns, promisesBest } = timeline.search;
    this.strides.value = turns > MANY_TURNS && promisesBest ? "wave" : "dequeue";
    this.suitSpeedToStride();
    this.listen();
  }

  get stride() {
    return /** @type {Stride} */ (this.strides.value);
  }
  get playing() {
    return this.frame !== 0;
  }

  listen() {
    const actions = {
      first: () => this.jump({ tick: 0 }),
      back: () => this.jump(this.timeline.before(this.moment, this.stride)),
      play: () => this.toggle(),
      forward: () => this.jump(this.timeline.after(this.moment, this.stride)),
      last: () => this.jump({ tick: this.timeline.lastTick }),
    };
    for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
    this.scrub.addEventListener("input", () => this.jump({ tick: this.scrub.valueAsNumber }));
    this.speed.addEventListener("input", () => this.setSpeed(this.speed.valueAsNumber));
    this.strides.addEventListener("change", () => this.suitSpeedToStride());
    // A button that was clicked would keep the focus, and take the next Space for itself.
    addEventListener("click", ({ detail, target }) => {
      if (detail > 0 && target instanceof Element) target.closest("button")?.blur();
    });

    const faster = () => this.setSpeed(this.speed.valueAsNumber + 1);
    /** @type {Record<string, (() => void) | undefined>} */
    const keys = {
      Home: actions.first,
      End: actions.last,
      " ": actions.play,
      ArrowLeft: actions.back,
      ArrowRight: actions.forward,
      "Shift ArrowLeft": () => this.jump(this.timeline.before(this.moment, "wave")),
      "Shift ArrowRight": () => this.jump(this.timeline.after(this.moment, "wave")),
      "+": faster,
      "=": faster,
      "-": () => this.setSpeed(this.speed.valueAsNumber - 1),
      p: () => byId("predict").click(),
    };
    addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || this.controlWants(event)) return;
      const key = event.key === "P" ? "p" : event.key;
      const action = (event.shiftKey && keys[`Shift ${key}`]) || keys[key];
      if (!action) return;
      event.preventDefault();
      action();
    });
  }

  /** Whether the control in focus has its own use for the key. @param {KeyboardEvent} event */
  controlWants({ target, key }) {
    if (key === " ") return target instanceof HTMLButtonElement;
    return target === this.speed && key.length > 1;
  }

  suitSpeedToStride() {
    const { turns, waveStarts, promisesBest } = this.timeline.search;
    const steps = this.stride === "wave" ? waveStarts.length - 2 : turns;
    const power = Math.log2(Math.max(steps, 1) / SECONDS_TO_PLAY);
    this.speed.max = String(Math.max(Math.ceil(power) + 3, 5));
    const fitted = this.stride === "wave" || (!promisesBest && this.stride === "dequeue");
    this.setSpeed(fitted ? Math.max(Math.round(power), 1) : 1);
  }

  /** @param {number} power */
  setSpeed(power) {
    this.speed.value = String(power);
    const steps = 2 ** this.speed.valueAsNumber;
    byId("speed-text").textContent = tr("{steps}/s", { steps: withCommas(steps) });
    const spoken = trN("{n} step a second", "{n} steps a second", steps);
    this.speed.setAttribute("aria-valuetext", spoken);
  }

  /** Pauses there. @param {Moment} moment */
  jump(moment) {
    this.setFrame(0);
    this.show(moment);
  }

  /** @param {Moment} moment */
  show(moment) {
    this.moment = moment;
    this.scrub.value = String(moment.tick);
    this.onMove(moment);
  }

  /** @param {number} frame */
  setFrame(frame) {
    const wasPlaying = this.playing;
    if (frame === 0) cancelAnimationFrame(this.frame);
    this.frame = frame;
    if (wasPlaying === this.playing) return;
    byId("play").classList.toggle("playing", this.playing);
    byId("play").setAttribute("aria-label", this.playing ? tr("Pause") : tr("Play"));
    // A screen reader could not keep up with play.
    byId("narration").setAttribute("aria-live", this.playing ? "off" : "polite");
    if (!this.playing) this.onMove(this.moment);
  }

  toggle() {
    if (this.playing) return this.setFrame(0);
    const { timeline } = this;
    const over = this.moment.tick === timeline.lastTick;
    if (over) this.show({ tick: 0 });
    let then = performance.now();
    let due = over ? 0 : 1;
    const advance = (/** @type {number} */ now) => {
      const walking = this.moment.tick >= timeline.search.turns;
      const speed = Math.min(2 ** this.speed.valueAsNumber, walking ? FASTEST_WALK : Infinity);
      // A tab that was hidden goes on from where it was.
      due += clamp((now - then) / 1000, 0, 0.25) * speed;
      then = now;
      let moment = this.moment;
      for (; due >= 1; due--) {
        moment = timeline.after(moment, this.stride);
        if (!walking && moment.tick >= timeline.search.turns) due = 1;
      }
      if (moment !== this.moment) this.show(moment);
      this.setFrame(moment.tick < timeline.lastTick ? requestAnimationFrame(advance) : 0);
    };
    this.setFrame(requestAnimationFrame(advance));
  }
}
