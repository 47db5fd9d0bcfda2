// Where the map's tiles fall on the canvas. Each level is a panel; all zoom and pan together.
import { NOWHERE } from "./board.js";
import { clamp, range } from "./dom.js";

const LARGEST_TILE = 84;
const LEGIBLE_TILE = 16;
const PANEL_GAP = 14;

export class MapGeometry {
  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.board = board;
    const { first, rows, cols, scale, origin, levelNames } = board.data;
    const digits = (/** @type {number} */ from, /** @type {number} */ count) =>
      Math.max(String(from + origin).length, String(from + count * scale).length);
    this.colLabelWidth = 7 * digits(first[2], cols) + 6;
    this.marginLeft = 7 * digits(first[1], rows) + 24;
    this.marginTop = levelNames.length > 0 ? 38 : 34;
    this.zoom = 1;
    /** The first row and column in view; they may be fractions. */
    this.top = this.left = 0;
    /** Panels side by side, and the pixels that each may take. */
    this.across = this.roomAcross = this.roomDown = 1;
  }

  /**
   * Picks the arrangement of panels that gives the largest tiles. Many panels may run on down the
   * page, sooner than be too small to read.
   * @param {number} width
   * @param {number} height
   */
  fit(width, height) {
    const { levels, rows, cols } = this.board.data;
    for (const stretch of levels > 1 ? [1, 1.5, 2, 3, 5] : [1]) {
      const options = range(1, levels + 1).map((across) => {
        const roomAcross = Math.max(width / across - this.marginLeft - PANEL_GAP, 1);
        const each = (stretch * height) / Math.ceil(levels / across);
        const roomDown = Math.max(each - this.marginTop - PANEL_GAP, 1);
        return { across, roomAcross, roomDown, size: Math.min(roomAcross / cols, roomDown / rows) };
      });
      const { size, ...best } = options.reduce((a, b) => (b.size > a.size ? b : a));
      Object.assign(this, best);
      if (size >= LEGIBLE_TILE) break;
    }
    this.panBy(0, 0);
  }

  /** A tile's side, in pixels. */
  get size() {
    const { rows, cols } = this.board.data;
    const size = Math.min(this.roomAcross / cols, this.roomDown / rows, LARGEST_TILE) * this.zoom;
    // Tiles of uneven size would show as stripes.
    const pixels = size * devicePixelRatio;
    return pixels >= 2 ? Math.floor(pixels) / devicePixelRatio : size;
  }
  get canZoom() {
    const { rows, cols } = this.board.data;
    return Math.min(this.roomAcross / cols, this.roomDown / rows) < 30;
  }
  get panelWidth() {
    return Math.min(this.board.data.cols * this.size, this.roomAcross);
  }
  get panelHeight() {
    return Math.min(this.board.data.rows * this.size, this.roomDown);
  }
  get width() {
    return Math.floor(this.across * (this.marginLeft + this.panelWidth + PANEL_GAP));
  }
  get height() {
    const down = Math.ceil(this.board.data.levels / this.across);
    return Math.floor(down * (this.marginTop + this.panelHeight + PANEL_GAP));
  }

  /** The corner of a level's tiles. @param {number} level */
  panel(level) {
    const stepX = Math.floor(this.marginLeft + this.panelWidth + PANEL_GAP);
    const stepY = Math.floor(this.marginTop + this.panelHeight + PANEL_GAP);
    return {
      x: (level % this.across) * stepX + this.marginLeft,
      y: Math.floor(level / this.across) * stepY + this.marginTop,
    };
  }

  /** @param {number} tile */
  centre(tile) {
    const { level, row, col } = this.board.placeOf(tile);
    const { x, y } = this.panel(level);
    const { size } = this;
    return { x: x + (col - this.left + 0.5) * size, y: y + (row - this.top + 0.5) * size };
  }

  rowsInView() {
    const end = Math.ceil(this.top + this.panelHeight / this.size);
    return range(Math.floor(this.top), Math.min(end, this.board.data.rows));
  }
  colsInView() {
    const end = Math.ceil(this.left + this.panelWidth / this.size);
    return range(Math.floor(this.left), Math.min(end, this.board.data.cols));
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  tileUnder(x, y) {
    for (const level of range(0, this.board.data.levels)) {
      const corner = this.panel(level);
      const [across, down] = [x - corner.x, y - corner.y];
      if (across < 0 || down < 0 || across >= this.panelWidth || down >= this.panelHeight) continue;
      const row = Math.floor(this.top + down / this.size);
      return this.board.tileAt(level, row, Math.floor(this.left + across / this.size));
    }
    return NOWHERE;
  }

  /**
   * @param {number} rows
   * @param {number} cols
   */
  panBy(rows, cols) {
    this.top = clamp(this.top + rows, 0, this.board.data.rows - this.panelHeight / this.size);
    this.left = clamp(this.left + cols, 0, this.board.data.cols - this.panelWidth / this.size);
  }

  /** Brings a tile to the middle, if it is out of view or at the edge. @param {number} tile */
  follow(tile) {
    const { row, col } = this.board.placeOf(tile);
    const [halfDown, halfAcross] = [this.panelHeight, this.panelWidth].map(
      (n) => n / this.size / 2,
    );
    const [down, across] = [row + 0.5 - this.top - halfDown, col + 0.5 - this.left - halfAcross];
    if (Math.abs(down) > 0.8 * halfDown || Math.abs(across) > 0.8 * halfAcross) {
      this.panBy(down, across);
    }
  }

  /**
   * Says whether anything changed.
   * @param {number} factor
   * @param {number[]} still The shares down and across a panel of the point that stays in place.
   */
  zoomBy(factor, [down, across] = [0.5, 0.5]) {
    const { zoom, size } = this;
    if (factor > 1 && (size >= LARGEST_TILE || !this.canZoom)) return false;
    const [rows, cols] = [this.panelHeight / size, this.panelWidth / size];
    this.zoom = Math.max(zoom * Math.min(factor, (LARGEST_TILE + 1) / size), 1);
    this.panBy(
      down * (rows - this.panelHeight / this.size),
      across * (cols - this.panelWidth / this.size),
    );
    return this.zoom !== zoom;
  }

  /** The shares down and across its panel of a point. @param {number} x @param {number} y */
  sharesOf(x, y) {
    const corner = this.panel(this.board.placeOf(Math.max(this.tileUnder(x, y), 0)).level);
    const shares = [(y - corner.y) / this.panelHeight, (x - corner.x) / this.panelWidth];
    return shares.map((share) => clamp(share, 0, 1));
  }
}
