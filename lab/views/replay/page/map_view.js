// The map on its canvas, and what pointing at it, dragging and zooming do.
import { NOWHERE } from "./board.js";
import { stateFacts, whereFrom } from "./chips.js";
import { byId, byIdAs, clamp, range } from "./dom.js";
import { drawAxes } from "./map_axes.js";
import { MapGeometry } from "./map_geometry.js";
import { listenToGestures } from "./map_gestures.js";
import { MapMarks, SMALLEST_OUTLINED } from "./map_marks.js";
import { MapPen } from "./map_pen.js";
import { MapRaster, contextOf, shrunkFor } from "./map_raster.js";
import { sentences, tr, trN } from "./messages.js";
import { readTheme } from "./palette.js";

const MOST_TIP_STATES = 4;

export class MapView {
  /**
   * @param {import("./search.js").Search} search
   * @param {import("./board.js").Board} board
   * @param {import("./table_view.js").TableView | null} table
   * @param {(tile: number) => void} onPick
   */
  constructor(search, board, table, onPick) {
    this.table = table;
    this.search = search;
    this.board = board;
    this.canvas = byIdAs("map", HTMLCanvasElement);
    this.geometry = new MapGeometry(board);
    this.pen = new MapPen(contextOf(this.canvas), this.geometry);
    this.theme = readTheme();
    this.raster = new MapRaster(search, board, table, this.theme);
    /** @type {import("./timeline.js").Scene | null} */
    this.scene = null;
    this.pointed = NOWHERE;
    this.byTouch = false;
    /** Whether the reader has chosen the place in view. */
    this.steered = false;
    byId("key-changed").hidden = board.changes.length === 0;

    this.listenToPointer(onPick);
    byId("zoom-in").addEventListener("click", () => this.zoomBy(2));
    byId("zoom-out").addEventListener("click", () => this.zoomBy(0.5));
    addEventListener("resize", () => this.fit());
    new MutationObserver(() => this.fit()).observe(byId("quiz"), { attributeFilter: ["hidden"] });
    this.fit();
  }

  /** @param {(tile: number) => void} onPick */
  listenToPointer(onPick) {
    const { canvas, geometry } = this;
    const onCanvas = (/** @type {import("./map_pen.js").Point} */ { x, y }) => {
      const { left, top } = canvas.getBoundingClientRect();
      return /** @type {const} */ ([x - left, y - top]);
    };
    listenToGestures(canvas, {
      point: (at, byTouch) => {
        this.pointed = at ? geometry.tileUnder(...onCanvas(at)) : NOWHERE;
        this.byTouch = byTouch;
        this.draw();
      },
      pick: () => this.pointed !== NOWHERE && onPick(this.pointed),
      drag: (across, down) => {
        this.steered ||= geometry.zoom > 1;
        geometry.panBy(-down / geometry.size, -across / geometry.size);
        this.draw();
      },
      zoom: (factor, at) => this.zoomBy(factor, geometry.sharesOf(...onCanvas(at))),
    });
  }

  fit() {
    // On a phone, Predict's question and the controls cover the foot of the screen.
    const onPhone = byId("quiz").hidden
      ? Math.max(0.55 * innerHeight, 280)
      : clamp(innerHeight - 340, 160, 0.55 * innerHeight);
    const height = innerWidth > 860 ? Math.max(innerHeight - 290, 480) : onPhone;
    this.geometry.fit(byId("map-box").clientWidth, height);
    byId("zoom").hidden = !this.geometry.canZoom && this.geometry.zoom === 1;
    this.draw();
  }

  /**
   * Towards the current state, until the reader chooses a place.
   * @param {number} factor
   * @param {number[]} [still]
   */
  zoomBy(factor, still) {
    const { geometry, scene } = this;
    if (!scene || !geometry.zoomBy(factor, still)) return false;
    this.steered = geometry.zoom > 1 && (this.steered || still !== undefined);
    this.canvas.classList.toggle("zoomed", geometry.zoom > 1);
    if (this.steered) this.draw();
    else this.show(scene);
    return true;
  }

  changeTheme() {
    this.theme = readTheme();
    this.raster = new MapRaster(this.search, this.board, this.table, this.theme);
    this.draw();
  }

  /** @param {import("./timeline.js").Scene} scene */
  show(scene) {
    this.scene = scene;
    if (this.byTouch) this.pointed = NOWHERE;
    const { path, currents } = this.search;
    const focus = scene.walked > 0 ? path[scene.walked - 1] : currents[scene.turn];
    const tile = this.board.tiles[Math.max(focus, 0)];
    if (tile !== NOWHERE) this.geometry.follow(tile);
    this.draw();
  }

  /** The moves after which the map is shown: those that the last turn tried end then. */
  get time() {
    const { depths, currents } = this.search;
    return this.scene?.turn ? depths[currents[this.scene.turn]] + 1 : 0;
  }

  /** Whether the path is too crowded for a line, and is painted tile by tile. */
  get pathIsDense() {
    const { size } = this.geometry;
    return size < 4 && this.search.path.length > (size * this.board.terrain.length) / 12;
  }

  showNotes() {
    const { caveat } = this.board.data;
    const crowded = this.scene?.walked && this.pathIsDense;
    byId("caveat").textContent = sentences(
      caveat && tr("Shown: {caveat}.", { caveat }),
      crowded ? tr("The path is too crowded for a line, so it tints its cells. Zoom in.") : "",
    );
    const symbol = this.board.spreading ?? "";
    const time = trN("{symbol} after {n} step", "{symbol} after {n} steps", this.time, { symbol });
    byId("key-time").textContent = time;
    byId("key").classList.toggle("fine", this.geometry.size < SMALLEST_OUTLINED);
  }

  draw() {
    const { scene, geometry, pen } = this;
    if (!scene) return;
    this.clear();
    this.showNotes();
    this.raster.update(scene.discovered, this.time, this.pathIsDense ? scene.walked : 0);
    const tiles = shrunkFor(this.raster.canvas, geometry.size, this.raster.halves);
    const pointed = this.pointed === NOWHERE ? null : this.board.placeOf(this.pointed);
    const panels = new Path2D();
    for (const level of range(0, this.board.data.levels)) {
      const { x, y } = geometry.panel(level);
      panels.rect(x, y, geometry.panelWidth, geometry.panelHeight);
      drawAxes(pen, this.theme, level, pointed);
      this.drawTiles(level, tiles);
    }
    pen.context.save();
    if (geometry.zoom > 1) pen.context.clip(panels);
    new MapMarks(pen, this.theme, this.search, scene, this.table).draw(!this.pathIsDense);
    if (pointed) {
      const side = Math.max(geometry.size, 6);
      pen.badge(geometry.centre(this.pointed), side, {
        stroke: this.theme.front,
        width: 3,
        round: 0,
      });
    }
    pen.context.restore();
    this.showTip(scene);
  }

  clear() {
    const { canvas } = this;
    const { width, height } = this.geometry;
    const [across, down] = [width, height].map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== across || canvas.height !== down) {
      Object.assign(canvas, { width: across, height: down });
    }
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    this.pen.context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    this.pen.context.clearRect(0, 0, width, height);
  }

  /**
   * @param {number} level
   * @param {ReturnType<typeof shrunkFor>} tiles
   */
  drawTiles(level, { canvas, scale }) {
    const { size, top, left, panelWidth: width, panelHeight: height } = this.geometry;
    const { x, y } = this.geometry.panel(level);
    const { context } = this.pen;
    const row = level * this.board.data.rows + top;
    context.imageSmoothingEnabled = scale > 1;
    const [sx, sy, sw, sh] = [left, row, width / size, height / size].map((n) => n / scale);
    context.drawImage(canvas, sx, sy, sw, sh, x, y, width, height);
    context.beginPath();
    context.rect(x - 0.5, y - 0.5, width + 1, height + 1);
    this.pen.stroke(this.theme.faint, 1);
  }

  /** Of an open cell that holds no state. @param {import("./timeline.js").Scene} scene */
  emptyText(scene) {
    const { data } = this.search;
    if (!scene.ended) return tr("not yet discovered");
    const whole = data.states === data.discovered && data.goal === null && data.status !== "limit";
    return whole && !data.depthLimited
      ? tr("cannot be reached")
      : tr("not discovered before the search stopped");
  }

  /** @param {import("./timeline.js").Scene} scene */
  showTip(scene) {
    const { discovered } = scene;
    const { board, search, pointed, geometry } = this;
    const tip = byId("tip");
    const answering = this.byTouch && document.body.classList.contains("predicting");
    tip.hidden = pointed === NOWHERE || answering;
    if (tip.hidden) return;
    const cell = board.tileText(pointed);
    const counts = (/** @type {number} */ state) => !search.isReplaced(state, discovered);
    const lines = board
      .statesOn(pointed, discovered, MOST_TIP_STATES, counts)
      .map((state) => (search.name(state) === cell ? whereFrom : stateFacts)(search, state));
    const empty = board.isWall(pointed) ? tr("a wall") : this.emptyText(scene);
    if (lines.length === 0) lines.push(empty);
    const axes = board.data.depth > 0 ? tr("(level, row, col)") : tr("(row, col)");
    tip.textContent = [board.data.chess ? cell : `${axes} = ${cell}`, ...lines].join("\n");

    const { x, y } = geometry.centre(pointed);
    const room = byId("map-box").clientWidth - tip.offsetWidth;
    tip.style.left = `${clamp(this.canvas.offsetLeft + x - tip.offsetWidth / 2, 0, room)}px`;
    tip.style.top = `${y - geometry.size / 2 - tip.offsetHeight - 6}px`;
  }
}
