// The lab's C++, in a worker of its own, so that no search can freeze the page.
import { byId } from "../../views/replay/page/dom.js";
import { pageLanguage } from "../../views/replay/page/messages.js";
import { bytesOf, piped } from "./bytes.js";
import { words } from "./words.js";

/** @typedef {import("./types.js").Request} Request */
/** @typedef {import("./types.js").Reply} Reply */
/** @typedef {{requests: Request[], resolve: (replies: Reply[] | null) => void}} Job */

/** A job that keeps a newer one waiting for longer than this is given up. */
const PATIENCE_MILLISECONDS = 500;

const workerAddress = URL.createObjectURL(new Blob([byId("worker").textContent]));
/** @type {Promise<Uint8Array> | undefined} */
let binary;

export class Lab {
  /** @type {Promise<Worker> | null} */
  worker = null;
  /** @type {Job | null} */
  running = null;
  /** @type {Job | null} */
  waiting = null;
  patience = 0;

  /**
   * Only the newest job waits for its turn. One that is dropped or stopped gives null.
   * @param {Request[]} requests
   * @returns {Promise<Reply[] | null>}
   */
  ask(...requests) {
    return new Promise((resolve) => {
      this.waiting?.resolve(null);
      this.waiting = { requests, resolve };
      if (!this.running) this.next();
      else this.patience ||= setTimeout(() => this.abandon(null), PATIENCE_MILLISECONDS);
    });
  }

  stop() {
    this.waiting?.resolve(null);
    this.waiting = null;
    if (this.running) this.abandon(null);
  }

  /** A worker can be interrupted only by ending it. @param {Reply[] | null} replies */
  abandon(replies) {
    this.worker?.then((worker) => worker.terminate());
    this.worker = null;
    this.finish(replies);
  }

  /** @param {Reply[] | null} replies */
  finish(replies) {
    clearTimeout(this.patience);
    this.patience = 0;
    this.running?.resolve(replies);
    this.next();
  }

  async next() {
    const job = (this.running = this.waiting);
    this.waiting = null;
    if (!job) return;
    const worker = await (this.worker ??= startWorker());
    if (job !== this.running) return;
    worker.onmessage = ({ data: { replies, crash } }) => {
      if (job !== this.running) return;
      if (replies) return this.finish(replies);
      this.abandon(job.requests.map(() => /** @type {Reply} */ ({ error: words.crash(crash) })));
    };
    worker.postMessage(job.requests.map((request) => ({ ...request, language: pageLanguage })));
  }
}

async function startWorker() {
  const worker = new Worker(workerAddress);
  binary ??= piped(bytesOf(byId("engine").textContent), new DecompressionStream("gzip"));
  worker.postMessage(await binary);
  return worker;
}
