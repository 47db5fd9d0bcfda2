// An object file for WebAssembly spells out every zero of a global array, and for a hundred
// megabytes that takes minutes. So those globals are taken out of the assembly, and given fixed
// addresses. They lie as GCC would lay them, last first, so that a bad index tends to do the same
// harm as on a judge.

const ZEROED = /^\t\.section\t\.bss\.[^]*?^(\S+):\n[^]*?^\t\.size\t\1, (\d+)\n/gm;
const MENTION = /^\t(\.hidden|\.type|\.int32|\w+\.\w+) *\t([^\s,:+-]+)([+-]\d+)?(.*)/gm;
/** The library may define these too. */
const OF_THE_LIBRARY = /^_Z\w{0,4}St/;
/** A judge has other memory around them, which a slightly bad index reads without harm. */
const MARGIN_BYTES = 4096;
/** A judge has no memory beyond the margins, nor near address 0. To write there is to crash. */
export const GUARD_BYTES = 128 << 10;

const roundUp = (/** @type {number} */ n, /** @type {number} */ to) => Math.ceil(n / to) * to;

/**
 * @param {string} assembly
 * @param {number} start The first free address.
 */
export function withZeroedGlobalsPlaced(assembly, start) {
  /** @type {Map<string, number>} */
  const sizes = new Map();
  const rest = assembly.replace(ZEROED, (whole, name, size) => {
    if (OF_THE_LIBRARY.test(name)) return whole;
    sizes.set(name, Number(size));
    return "";
  });
  let end = start + GUARD_BYTES + MARGIN_BYTES;
  /** @type {Map<string, number>} */
  const addresses = new Map();
  for (const [name, size] of [...sizes].reverse()) {
    const address = roundUp(end, Math.min(2 ** Math.floor(Math.log2(size || 1)), 32));
    addresses.set(name, address);
    end = address + size;
  }
  const placed = rest.replace(MENTION, (whole, word, name, offset = 0, more) => {
    const address = addresses.get(name);
    if (address === undefined) return whole;
    return /hidden|type/.test(word) ? "" : `\t${word}\t${address + Number(offset)}${more}`;
  });
  end = roundUp(end + MARGIN_BYTES, 1024);
  return { assembly: placed, end: end + GUARD_BYTES, guards: [0, start, end] };
}
