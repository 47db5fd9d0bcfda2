// The large files, which are fetched only when they are first needed. The build packs them, since
// a plain host may not.
import { byId } from "../../views/replay/page/dom.js";
import { tr } from "../../views/replay/page/messages.js";

/** @typedef {"editor" | "grader" | "clang" | "python"} Group */
/** @typedef {{group: Group, name: string, file: string, size: number}} Part */

/** @type {Part[]} */
const parts = JSON.parse(byId("parts").textContent);
/** @type {Map<Part, Blob>} */
const held = new Map();

/**
 * Throws an Error with a message for the reader.
 * @param {Group[]} groups
 * @param {(done: number, total: number) => void} onProgress In bytes.
 * @param {AbortSignal} [signal]
 * @returns {Promise<Map<string, Blob>>} By name.
 */
export async function fetchParts(groups, onProgress, signal) {
  const wanted = parts.filter(({ group }) => groups.includes(group));
  const missing = wanted.filter((part) => !held.has(part));
  const total = missing.reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  const fetchOne = async (/** @type {Part} */ part) => {
    const counter = new TransformStream({
      transform(chunk, next) {
        onProgress((done += chunk.length), total);
        next.enqueue(chunk);
      },
    });
    try {
      const { body } = await fetch(part.file, { signal });
      const unpacked = body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
      held.set(part, await new Response(unpacked).blob());
    } catch (cause) {
      signal?.throwIfAborted();
      const values = { file: part.file };
      throw new Error(tr("{file} could not be downloaded. Try again.", values), { cause });
    }
  };
  if (total > 0) onProgress(0, total);
  await Promise.all(missing.map(fetchOne));
  return new Map(wanted.map((part) => [part.name, held.get(part) ?? new Blob()]));
}
