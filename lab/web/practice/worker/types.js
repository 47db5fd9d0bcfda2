// What the grader's C++ asks of the worker, and what the worker's runners have in common.

/**
 * @typedef {object} Limits
 * @property {number} milliseconds
 * @property {number} memory In bytes, as is `output`.
 * @property {number} output
 */
/** @typedef {{flags: string[], checked: boolean, stack: number}} CompileRequest */
/** @typedef {Limits & {checked: boolean}} RunRequest */
/**
 * @typedef {{job: "begin", language: string, name: string} | {job: "file", name: string} |
 *   ({job: "compile"} & CompileRequest) | ({job: "run"} & RunRequest)} HostRequest
 */

/** @typedef {"exit" | "time" | "memory" | "output" | "stack" | "crash"} End */
/**
 * Why a failure may be the browser's doing, and not the program's.
 * @typedef {"stack" | "exception" | "library" | "slow" | "language"} Doubt
 */
/**
 * @typedef {object} Ending
 * @property {End} end
 * @property {number} status
 * @property {string} errors
 * @property {Uint8Array} [output]
 * @property {number} [milliseconds]
 * @property {Doubt} [doubt]
 */

/**
 * One program in one language.
 * @typedef {object} Runner
 * @property {(request: CompileRequest) => Ending} compile
 * @property {(request: RunRequest, input: Uint8Array) => Ending} run
 */
/** @typedef {(name: string, files: Map<string, Uint8Array>) => Runner} MakeRunner */

export {};
