// The lab's reply to a run, unpacked.
import { unpack } from "../../views/replay/page/data.js";

export class Answer {
  /** @param {import("./types.js").Reply} reply */
  constructor(reply) {
    this.reply = reply;
    /** Null if the lab refused. @type {import("./types.js").Result | null} */
    this.result = reply.report ? JSON.parse(reply.report).cases[0] : null;
    Object.assign(this.result?.moves ?? [], reply.moves);
    this.flood = reply.flood && unpackFlood(reply.flood);
  }
}

/** @typedef {ReturnType<typeof unpackFlood>} Flood */

/** @param {import("./types.js").FloodData} data */
function unpackFlood(data) {
  const distances = unpack(data.distances);
  return {
    ...data,
    distances,
    values: unpack(data.values),
    reached: unpack(data.reached),
    settled: unpack(data.settled),
    path: unpack(data.path),
    changes: unpack(data.changes),
    farthest: distances.reduce((most, one) => Math.max(most, one - 1), 0),
  };
}
