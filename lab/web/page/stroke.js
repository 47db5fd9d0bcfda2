// One press of the pointer, from down to up: it paints cells, or carries a start or a goal.
import { range } from "../../views/replay/page/dom.js";
import { ROLES } from "./terrain.js";

/** @typedef {import("./terrain.js").Terrain} Terrain */

export class Stroke {
  /**
   * @param {import("./session.js").Session} session
   * @param {Terrain} terrain
   * @param {import("./tools.js").Tools} tools
   * @param {number} cell
   */
  constructor(session, terrain, tools, cell) {
    this.session = session;
    this.edition = session.edition;
    this.before = terrain;
    this.now = terrain.copy();
    this.first = this.last = cell;
    this.tool = tools.chosen;
    this.movesEnds = tools.movesEnds;
    const removes = this.tool?.id === "erase" && this.canRemove(cell);
    this.carried = this.movesEnds && !removes ? terrain.roleAt(cell) : undefined;
    // A stroke that begins on its own kind of cell erases.
    const { symbol } = this.tool ?? {};
    const same = this.tool?.id === "wall" ? terrain.isWall(cell) : terrain.cells[cell] === symbol;
    this.symbol = same ? terrain.floor : symbol;
  }

  /** The last start and the last goal stay. @param {number} cell */
  canRemove(cell) {
    const role = this.before.roleAt(cell);
    return this.movesEnds && role !== undefined && this.before.ends[role].length > 1;
  }

  /** @param {number} cell */
  reach(cell) {
    if (this.edition !== this.session.edition) return; // as after an undo
    const added = ROLES.find((role) => role === this.tool?.id);
    if (this.carried) this.place(this.carried, cell, this.first);
    else if (added) this.place(added, cell, -1);
    else if (this.symbol !== undefined) this.paint(cell, this.symbol);
    this.last = cell;
  }

  /**
   * Each place is tried on the map as it was, so that what is passed over stays.
   * @param {import("./terrain.js").Role} role
   * @param {number} cell
   * @param {number} from
   */
  place(role, cell, from) {
    if (this.now.ends[role].includes(cell) || !(this.before.isFree(cell) || cell === from)) return;
    this.now = this.before.copy();
    const ends = this.before.ends[role];
    this.now.setEnds(role, from < 0 ? [...ends, cell] : ends.map((e) => (e === from ? cell : e)));
    this.session.draw(this.now, this);
  }

  /**
   * @param {number} to
   * @param {string} symbol
   */
  paint(to, symbol) {
    const { now } = this;
    const cells = this.line(to).filter((cell) => !now.roleAt(cell) && now.cells[cell] !== symbol);
    const role = this.tool?.id === "erase" && to === this.first ? now.roleAt(to) : undefined;
    const removes = role && this.canRemove(to);
    if (cells.length === 0 && !removes) return;
    if (removes) {
      const others = now.ends[role].filter((end) => end !== to);
      now.setEnds(role, others);
    }
    for (const cell of cells) now.cells[cell] = symbol;
    this.session.draw(now, this, symbol === this.tool?.symbol ? this.tool.keys : undefined);
  }

  /** A quick hand skips cells. @param {number} to */
  line(to) {
    const { rows, cols } = this.now.data;
    const [from, level] = [this.last, rows * cols];
    if (Math.floor(from / level) !== Math.floor(to / level)) return [to];
    const down = Math.floor(to / cols) - Math.floor(from / cols);
    const across = (to % cols) - (from % cols);
    const count = Math.max(Math.abs(down), Math.abs(across), 1);
    return range(0, count + 1).map(
      (i) => from + Math.round((down * i) / count) * cols + Math.round((across * i) / count),
    );
  }

  takeBack() {
    const { store } = this.session;
    if (store.reason !== this) return;
    store.travel("past");
    store.desk.future.pop();
  }
}
