// The shapes that the map is drawn with, placed by tile.
import { clamp, range } from "./dom.js";

/** @typedef {{x: number, y: number}} Point */

export class MapPen {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {import("./map_geometry.js").MapGeometry} geometry
   */
  constructor(context, geometry) {
    this.context = context;
    this.geometry = geometry;
  }

  /**
   * @param {string} text
   * @param {Point} at
   * @param {{size: number, colour: string, bold?: boolean, align?: CanvasTextAlign,
   *     width?: number}} style
   */
  write(text, at, { size, colour, bold = false, align = "center", width }) {
    const { context } = this;
    context.font = `${bold ? "bold " : ""}${size}px system-ui, Helvetica, Arial, sans-serif`;
    context.textAlign = align;
    context.textBaseline = "middle";
    context.fillStyle = colour;
    context.fillText(text, at.x, at.y + 0.05 * size, width);
  }

  /**
   * A square whose corners are rounded by a share of its side; a share of 0.5 makes a disc.
   * @param {Point} at
   * @param {number} side
   * @param {{fill?: string, stroke?: string, width?: number, round?: number, dash?: number}} style
   */
  badge(at, side, { fill, stroke, width = 2, round = 0.18, dash = 0 }) {
    const { context } = this;
    context.beginPath();
    context.roundRect(at.x - side / 2, at.y - side / 2, side, side, side * round);
    if (fill) {
      context.fillStyle = fill;
      context.fill();
    }
    if (stroke) this.stroke(stroke, width, dash);
  }

  /** The lines between the tiles. @param {string} colour */
  rule(colour) {
    const { geometry, context } = this;
    const { size } = geometry;
    context.beginPath();
    for (const level of range(0, geometry.board.data.levels)) {
      const { x, y } = geometry.panel(level);
      for (const row of geometry.rowsInView().slice(1)) {
        context.rect(x, y + (row - geometry.top) * size, geometry.panelWidth, 0);
      }
      for (const col of geometry.colsInView().slice(1)) {
        context.rect(x + (col - geometry.left) * size, y, 0, geometry.panelHeight);
      }
    }
    this.stroke(colour, clamp(size / 30, 0.5, 2));
  }

  /**
   * Strokes the current path.
   * @param {string} colour
   * @param {number} width
   * @param {number} dash
   */
  stroke(colour, width, dash = 0) {
    const { context } = this;
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.lineJoin = "round";
    context.setLineDash(dash > 0 ? [dash, 0.7 * dash] : []);
    context.stroke();
  }

  /**
   * An arrow that leaves `gap` pixels free at each end, with a white edge to show on any ground.
   * @param {Point} from
   * @param {Point} to
   * @param {{colour: string, width: number, gap: number}} style
   */
  arrow(from, to, { colour, width, gap }) {
    const { context } = this;
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    if (length <= 2 * gap) return;
    context.save();
    context.translate(from.x, from.y);
    context.rotate(Math.atan2(to.y - from.y, to.x - from.x));
    const [tip, head] = [length - gap, 2.2 * width];
    context.beginPath();
    context.moveTo(gap, 0);
    context.lineTo(tip, 0);
    context.moveTo(tip - head, -head);
    context.lineTo(tip, 0);
    context.lineTo(tip - head, head);
    context.lineCap = "round";
    this.stroke("#fff", width + 2.5);
    this.stroke(colour, width);
    context.restore();
  }
}
