// The numbers of the map's rows and columns, and the names of its levels.
import { tr } from "./messages.js";

/** The least of 1, 2, 5, 10, 20 and so on that is at least `least`. @param {number} least */
function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(Math.max(least, 1)));
  return ([1, 2, 5].find((digit) => digit * power >= least) ?? 10) * power;
}

/**
 * The row and the column of the tile pointed at stand out.
 * @param {import("./map_pen.js").MapPen} pen
 * @param {import("./palette.js").Theme} theme
 * @param {number} level
 * @param {{level: number, row: number, col: number} | null} pointed
 */
export function drawAxes(pen, theme, level, pointed) {
  const { geometry, context } = pen;
  const { first, scale, origin, chess, levelNames } = geometry.board.data;
  const { size, panelWidth, panelHeight } = geometry;
  const corner = geometry.panel(level);

  /**
   * @param {{start: number, first: number, length: number, room: number, lit?: number}} axis
   * @param {(offset: number) => import("./map_pen.js").Point} place
   * @param {CanvasTextAlign} align
   * @param {(index: number) => string} name
   */
  const ticks = (axis, place, align, name) => {
    const step = roundStep((axis.room * scale) / size);
    const zero = axis.first + origin;
    for (let number = Math.ceil((zero + axis.start * scale) / step - 1) * step; ; number += step) {
      const offset = ((number - zero + 0.5) / scale - axis.start) * size;
      if (offset > axis.length) break;
      if (offset < 0) continue;
      const bold = pointed?.level === level && number - zero === axis.lit;
      const colour = bold ? theme.ink : theme.faint;
      const style = { size: bold ? 14 : 12, colour, bold, align };
      pen.write(name(number - origin), place(offset), style);
    }
  };
  ticks(
    { start: geometry.top, first: first[1], length: panelHeight, room: 14, lit: pointed?.row },
    (offset) => ({ x: corner.x - 5, y: corner.y + offset }),
    "right",
    (row) => String(row + (chess ? 1 : origin)),
  );
  const room = geometry.colLabelWidth;
  ticks(
    { start: geometry.left, first: first[2], length: panelWidth, room, lit: pointed?.col },
    (offset) => ({ x: corner.x + offset, y: corner.y - 9 }),
    "center",
    (col) => geometry.board.colName(col),
  );

  const title = { size: 12, colour: theme.faint, bold: true };
  const y = corner.y - 27;
  if (levelNames.length === 0) {
    pen.write(tr("col →"), { x: corner.x + panelWidth / 2, y }, title);
  } else {
    const name = { size: 13, colour: theme.ink, bold: true, width: Math.max(panelWidth - 24, 30) };
    const x = corner.x - geometry.marginLeft + 2;
    pen.write(levelNames[level], { x, y }, { ...name, align: "left" });
    pen.write(tr("col →"), { x: corner.x + panelWidth, y }, { ...title, align: "right" });
  }
  const [side, middle] = [corner.x - geometry.marginLeft + 7, corner.y + panelHeight / 2];
  const word = tr("row");
  // One character fits upright.
  if (word.length === 1) {
    pen.write(word, { x: side, y: middle - 7 }, title);
    pen.write("↓", { x: side, y: middle + 7 }, title);
    return;
  }
  context.save();
  context.translate(side, middle);
  context.rotate(-Math.PI / 2);
  pen.write(`← ${word}`, { x: 0, y: 0 }, title);
  context.restore();
}
