// A judge counts only the memory that a program touches, so a huge array that is hardly used costs
// nothing. A browser cannot tell what was touched. This looks at a sample of the pages, and counts
// those that hold something or were cleared.

const PAGE_BYTES = 4096;
/** A prime, so that no array's stride hides from it. */
const PAGES_A_SAMPLE = 31;
const SAMPLE_BYTES = PAGE_BYTES * PAGES_A_SAMPLE;
/** Beyond this the program is asking without end, whatever it touches. */
const MOST_HEAP_BYTES = 2 ** 31;

export class MemoryUse {
  /** @type {Set<number>} */
  touched = new Set();

  /**
   * @param {WebAssembly.Memory} memory
   * @param {number} globals The address at which they begin, after the stack.
   * @param {number} heap Likewise.
   */
  constructor(memory, globals, heap) {
    this.memory = memory;
    this.globals = globals;
    this.heap = heap;
  }

  /** @param {number} start @param {number} size */
  touch(start, size) {
    const end = Math.min(start + size, this.memory.buffer.byteLength);
    for (let i = Math.ceil(start / SAMPLE_BYTES); i * SAMPLE_BYTES < end; i++) this.touched.add(i);
  }

  /** @param {number} limit */
  isOver(limit) {
    const { buffer } = this.memory;
    if (buffer.byteLength - this.globals <= limit) return false;
    if (buffer.byteLength - this.heap > MOST_HEAP_BYTES) return true;
    const words = new Int32Array(buffer);
    let used = 0;
    for (let i = 0; i * SAMPLE_BYTES < buffer.byteLength; i++) {
      const [start, end] = [(i * SAMPLE_BYTES) / 4, (i * SAMPLE_BYTES + PAGE_BYTES) / 4];
      let at = this.touched.has(i) ? end : start;
      while (at < end && words[at] === 0) at++;
      if (at < end) this.touched.add(i);
      // A vector that grows leaves its old blocks behind, which a judge's library would give back.
      if (this.touched.has(i)) used += i * SAMPLE_BYTES < this.heap ? 1 : 0.5;
    }
    return used * SAMPLE_BYTES > limit;
  }
}
