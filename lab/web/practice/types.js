// What passes between the page and the grader. grader/practice.cpp writes the replies.

/**
 * @typedef {object} Problem
 * @property {string} name
 * @property {import("../page/types.js").Keys} keys A whole scenario's.
 * @property {number} seed
 */
/** @typedef {{name: string, language: string, bytes: number[]}} Program */
/**
 * @typedef {object} Request
 * @property {"describe" | "grade" | "try"} job
 * @property {Problem} problem
 * @property {string} language The reader's.
 * @property {Program} [program]
 * @property {string} [input]
 */

/**
 * @typedef {object} Description
 * @property {string} statement A page.
 * @property {string} sample An input.
 * @property {{language: string, milliseconds: number, mebibytes: number}[]} limits
 */
/**
 * @typedef {object} Outcome
 * @property {string} verdict
 * @property {string} compiler Its messages.
 * @property {{line: number, text: string} | null} [location]
 * @property {import("./worker/types.js").Doubt[]} doubts
 */
/** @typedef {{input: string, keys: import("../page/types.js").Keys, route: number[][]}} Failure */
/**
 * @typedef {Outcome & {score: number, mistake: string, feedback: string, tooOld: boolean,
 *   failure?: Failure}} Grade `feedback` is a page.
 */
/**
 * @typedef {Outcome & {reason: string, output: string, errors: string, expected?: string,
 *   refusal?: string}} Trial
 */

/** @typedef {{step: string, job: "compile" | "run", milliseconds: number}} Step */
/** @typedef {{request: Request, stuck: string[], parts: Map<string, Blob>}} ToWorker */
/** @typedef {{began?: Step | null, reply?: any, crash?: string}} FromWorker */

export {};
