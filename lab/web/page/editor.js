// Drawing on a map by mouse, finger and keyboard.
import { byId, clamp } from "../../views/replay/page/dom.js";
import { listenToGestures } from "../../views/replay/page/map_gestures.js";
import { Stroke } from "./stroke.js";
import { words } from "./words.js";

/** Larger tiles need no zoom, so the wheel is left to scroll the page. */
const LARGEST_ZOOMED = 20;
/** A start or a goal can be taken from this near, however small its cell. */
const REACH_PIXELS = 9;
/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Editor {
  /** @type {Stroke | null} */
  stroke = null;

  /**
   * @param {import("./map_canvas.js").MapCanvas} map
   * @param {import("./session.js").Session} session
   * @param {import("./tools.js").Tools} tools
   */
  constructor(map, session, tools) {
    this.map = map;
    this.session = session;
    this.tools = tools;
    const { canvas } = map;
    canvas.addEventListener("pointerdown", (event) => this.press(event));
    canvas.addEventListener("pointermove", (event) => {
      const cell = this.cellUnder(event);
      if (event.isPrimary && event.buttons === 1 && cell >= 0) this.stroke?.reach(cell);
      const grabs = tools.movesEnds && session.terrain?.roleAt(this.endNear(event) ?? cell);
      canvas.style.cursor = grabs ? "grab" : "";
    });
    for (const type of ["pointerup", "pointercancel", "blur"]) {
      canvas.addEventListener(type, () => (this.stroke = null));
    }
    canvas.addEventListener("keydown", (event) => this.key(event));
    listenToGestures(canvas, {
      point: (at, byTouch) => {
        this.point(at && !byTouch ? this.cellUnder({ clientX: at.x, clientY: at.y }) : -1);
      },
      pick: () => {},
      drag: (across, down) => {
        if (this.stroke || !map.geometry) return;
        map.geometry.panBy(-down / map.geometry.size, -across / map.geometry.size);
        map.draw();
      },
      zoom: (factor, { x, y }) => {
        const { left, top } = canvas.getBoundingClientRect();
        return this.zoom(factor, map.geometry?.sharesOf(x - left, y - top));
      },
    });
  }

  get canZoom() {
    const { geometry } = this.map;
    return geometry !== null && (geometry.zoom > 1 || geometry.size < LARGEST_ZOOMED);
  }

  /**
   * @param {number} factor
   * @param {number[]} [still]
   */
  zoom(factor, still) {
    const zoomed = this.canZoom && Boolean(this.map.geometry?.zoomBy(factor, still));
    if (zoomed) this.map.draw();
    return zoomed;
  }

  /** @param {{clientX: number, clientY: number}} event */
  cellUnder({ clientX, clientY }) {
    const { left, top } = this.map.canvas.getBoundingClientRect();
    return this.map.geometry?.tileUnder(clientX - left, clientY - top) ?? -1;
  }

  /** @param {PointerEvent} event */
  endNear({ offsetX, offsetY }) {
    const { start = [], goal = [] } = this.session.terrain?.ends ?? {};
    return [...start.slice(0, 8), ...goal.slice(0, 8)].find((cell) => {
      const at = this.map.geometry?.centre(cell);
      return at && Math.hypot(at.x - offsetX, at.y - offsetY) <= REACH_PIXELS;
    });
  }

  /** @param {number} cell */
  point(cell) {
    if (cell === this.map.cursor) return;
    this.map.cursor = cell;
    this.map.draw();
  }

  /** @param {PointerEvent} event */
  press(event) {
    // A second finger means a pinch, so the first had not meant to draw.
    if (!event.isPrimary) this.stroke?.takeBack();
    const draws = event.isPrimary && event.button === 0 && !event.shiftKey;
    this.stroke = null;
    if (draws) this.begin(this.endNear(event) ?? this.cellUnder(event));
  }

  /** @param {number} cell */
  begin(cell) {
    const terrain = this.session.editable;
    if (!terrain || cell < 0) return;
    this.stroke = new Stroke(this.session, terrain, this.tools, cell);
    this.stroke.reach(cell);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const { geometry, cursor } = this.map;
    const { terrain } = this.session;
    const arrow = ARROWS[event.key];
    const acts = event.key === " " || event.key === "Enter";
    if (!geometry || !terrain || !(arrow || acts) || event.altKey) return;
    event.preventDefault();
    if (cursor < 0) {
      this.point(terrain.ends.start[0] ?? 0);
      if (acts && terrain.roleAt(this.map.cursor)) this.begin(this.map.cursor);
    } else if (arrow) {
      const { levels, rows, cols } = terrain.data;
      const line = clamp(Math.floor(cursor / cols) + arrow[0], 0, levels * rows - 1);
      const cell = line * cols + clamp((cursor % cols) + arrow[1], 0, cols - 1);
      if (!event.shiftKey && !this.stroke?.carried) this.stroke = null;
      if (event.shiftKey && !this.stroke) this.begin(cursor);
      geometry.follow(cell);
      this.stroke?.reach(cell);
      this.point(cell);
    } else if (this.stroke?.carried) {
      this.stroke = null;
    } else {
      this.begin(cursor);
    }
    this.describe();
  }

  describe() {
    const { geometry, cursor } = this.map;
    const { terrain } = this.session;
    if (!geometry || !terrain) return;
    const kind = terrain.roleAt(cursor) ?? (terrain.isWall(cursor) ? "wall" : "floor");
    const carried = Boolean(this.stroke?.carried);
    byId("cursor").textContent = words.cursor(geometry.board.tileText(cursor), kind, carried);
  }
}
