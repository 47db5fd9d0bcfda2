// Keeps one run within its limits, and collects what it prints.

/** @typedef {import("./types.js").End} End */

const KEPT_ERROR_BYTES = 4096;
const MEMORY_CHECK_MILLISECONDS = 10;

/** Thrown through a program, to end it. */
export class Stopped extends Error {}

export class Meter {
  /** @type {End | undefined} */
  end;
  output = new Uint8Array(1024);
  size = 0;
  errors = new Uint8Array();
  started = performance.now();
  nextMemoryCheck = this.started + MEMORY_CHECK_MILLISECONDS;

  /**
   * @param {import("./types.js").Limits} limits
   * @param {() => boolean} isOverMemory
   */
  constructor(limits, isOverMemory) {
    this.limits = limits;
    this.isOverMemory = isOverMemory;
  }

  /** Whether it is time to end the program. */
  check() {
    const now = performance.now();
    if (now >= this.nextMemoryCheck) {
      if (this.isOverMemory()) this.end ??= "memory";
      // Looking can be slow, and must not take over the run.
      const done = performance.now();
      this.nextMemoryCheck = done + Math.max(MEMORY_CHECK_MILLISECONDS, 10 * (done - now));
    }
    if (now - this.started > this.limits.milliseconds) this.end ??= "time";
    return this.end !== undefined;
  }

  /** @param {End} end @returns {never} */
  stop(end) {
    this.end ??= end;
    throw new Stopped();
  }

  /** @param {Uint8Array} bytes */
  print(bytes) {
    const kept = bytes.subarray(0, this.limits.output - this.size);
    if (this.size + kept.length > this.output.length) {
      const larger = new Uint8Array(2 * (this.size + kept.length));
      larger.set(this.output);
      this.output = larger;
    }
    this.output.set(kept, this.size);
    this.size += kept.length;
    if (kept.length < bytes.length) this.stop("output");
  }

  /** Only the end of stderr is kept. @param {Uint8Array} bytes */
  complain(bytes) {
    const added = bytes.subarray(-KEPT_ERROR_BYTES);
    const both = new Uint8Array(this.errors.length + added.length);
    both.set(this.errors);
    both.set(added, this.errors.length);
    this.errors = both.subarray(-KEPT_ERROR_BYTES);
  }

  /**
   * @param {End} end Unless it passed a limit.
   * @param {number} status
   * @returns {import("./types.js").Ending}
   */
  finish(end, status) {
    const milliseconds = performance.now() - this.started;
    this.nextMemoryCheck = 0;
    this.check();
    const errors = new TextDecoder().decode(this.errors);
    const output = this.output.subarray(0, this.size);
    return { end: this.end ?? end, status, errors, output, milliseconds };
  }
}
