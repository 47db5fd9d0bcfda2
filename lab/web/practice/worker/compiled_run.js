// Runs a C or C++ program, as instrument.js left it. It can reach only what is given to it here.
import { ConsoleStdout, File, OpenFile } from "@bjorn3/browser_wasi_shim";
import { PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { STACK_PART_BYTES } from "./instrument.js";
import { MemoryUse } from "./memory_use.js";
import { Meter, Stopped } from "./meter.js";
import { GUARD_BYTES } from "./zeroed_globals.js";

/**
 * @typedef {object} Executable
 * @property {WebAssembly.Module} module
 * @property {string} name Of its source.
 * @property {string} source
 * @property {number} stack In bytes.
 * @property {number[]} guards Where the stretches begin that it must not write to.
 */

/** A browser's frames are about so many times as large as a processor's. */
const FRAME_GROWTH = 2;
/** Each takes a kilobyte of the worker's own stack. */
const MOST_STACK_PARTS = 330;

/** The checks' handlers, and their reports in the words of the sanitizers. */
const REPORTS = [
  ["overflow", "signed integer overflow"],
  ["type_mismatch", "use of a null pointer"],
  ["missing_return", "the function ended without returning a value"],
];

/** Runs a function on a stack of its own. Browsers have had it since 2025. */
const promising = /** @type {((call: Function) => Function) | undefined} */ (
  Reflect.get(WebAssembly, "promising")
);

class Run {
  /** @type {Record<string, any>} */
  exports = {};
  /** @type {Map<string, Function>} */
  resumers = new Map();
  stackParts = 0;
  /** @type {{value: unknown} | undefined} */
  returned;
  /** @type {number | undefined} */
  status;
  report = "";
  /** @type {import("./types.js").Doubt | undefined} */
  doubt;

  /**
   * @param {Executable} program
   * @param {import("./types.js").Limits} limits
   * @param {Uint8Array} input
   */
  constructor(program, limits, input) {
    this.program = program;
    this.meter = new Meter(limits, () => this.use.isOver(limits.memory));
    const streams = [
      new OpenFile(new File(input, { readonly: true })),
      new ConsoleStdout((bytes) => this.meter.print(bytes)),
      new ConsoleStdout((bytes) => this.meter.complain(bytes)),
      new PreopenDirectory("/", new Map()),
    ];
    // As a file, stdout is buffered; as a terminal it would be flushed at each line.
    streams[1].fd_fdstat_get = () => streams[0].fd_fdstat_get();
    const wasi = new WASI(["main"], [], streams, { debug: false });
    const proc_exit = (/** @type {number} */ status) => {
      this.status = status & 0xff;
      throw new Stopped();
    };
    const instance = new WebAssembly.Instance(program.module, {
      wasi_snapshot_preview1: { ...wasi.wasiImport, proc_exit },
      lab: new Proxy({}, { get: (_, name) => this.supplied(String(name)) }),
    });
    this.exports = instance.exports;
    wasi.inst = /** @type {any} */ (instance);
    this.use = new MemoryUse(this.exports.memory, program.stack, this.exports.__heap_base.value);
  }

  /** @param {string} name @returns {(...values: any[]) => unknown} */
  supplied(name) {
    if (name === "check") return () => this.meter.check() && this.meter.stop("crash");
    if (name === "filled") {
      return (start, size) => {
        this.use.touch(start >>> 0, size >>> 0);
        if (size >>> 20 && this.meter.check()) this.meter.stop("crash");
      };
    }
    if (name.startsWith("give_")) return (value) => (this.returned = { value });
    if (name.startsWith("deeper_")) return (...values) => this.callDeeper(name, values);
    if (name === "system") return () => 127 << 8;
    // The exception is never looked at, so it may lie at the far end of the stack.
    if (name === "__cxa_allocate_exception") return () => 16;
    if (name.endsWith("throw")) return (_, type) => this.uncaught(type);
    if (name.includes("out_of_bounds")) return (facts, index) => this.badIndex(facts, index);
    if (name.includes("divrem")) return () => this.fault("division by zero");
    return () => this.fault(REPORTS.find(([part]) => name.includes(part))?.[1] ?? name);
  }

  /** @param {string} name @param {unknown[]} values */
  callDeeper(name, values) {
    if (++this.stackParts * STACK_PART_BYTES > FRAME_GROWTH * this.program.stack)
      this.meter.stop("stack");
    if (this.stackParts > MOST_STACK_PARTS) {
      this.doubt = "stack";
      this.meter.stop("stack");
    }
    const resume = this.exports[name.replace("deeper", "lab_resume")];
    if (!this.resumers.has(name)) this.resumers.set(name, promising?.(resume) ?? resume);
    this.returned = undefined;
    // Nothing in the program waits, so the promise is settled already. If the call threw, what it
    // threw cannot be had until later, but `returned` is not set.
    this.resumers.get(name)?.(...values)?.catch(() => {});
    const returned = /** @type {{value: unknown} | undefined} */ (this.returned);
    if (!returned) {
      if (!this.meter.end && !this.report && this.status === undefined) this.doubt ??= "stack";
      throw new Stopped();
    }
    this.returned = undefined;
    this.stackParts--;
    return returned.value;
  }

  /** @param {number} address */
  wordAt(address) {
    return new DataView(this.exports.memory.buffer).getUint32(address >>> 0, true);
  }

  /** @param {number} address */
  textAt(address) {
    const bytes = new Uint8Array(this.exports.memory.buffer).subarray(address >>> 0);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** @param {string} report @returns {never} */
  fault(report) {
    this.report = report;
    throw new Stopped();
  }

  /** @param {number} facts The sanitizer's. @param {number} index */
  badIndex(facts, index) {
    // GCC checks only subscripts, so `fill(a[0], a[0] + rows * cols, 0)` is no fault.
    const line = this.program.source.split("\n")[this.wordAt(facts + 4) - 1];
    if (/[+-]/.test(line?.[this.wordAt(facts + 8) - 1] ?? "")) return;
    const type = this.textAt(this.wordAt(facts + 12) + 4);
    // An index of 64 bits comes by its address.
    const isWide = this.wordAt(this.wordAt(facts + 16)) >>> 17 > 5;
    this.fault(`index ${isWide ? this.wordAt(index) | 0 : index} out of bounds for type ${type}`);
  }

  /** The library for the browser cannot unwind a stack. @param {number} type */
  uncaught(type) {
    const name = this.textAt(this.wordAt(type + 4)).replace(/^St\d+/, "std::");
    if (/\bcatch\b/.test(this.program.source)) this.doubt = "exception";
    this.meter.complain(new TextEncoder().encode(`terminate called after throwing ${name}\n`));
    this.fault(`uncaught exception ${name}`);
  }

  wroteToGuard() {
    const { buffer } = this.exports.memory;
    const isWritten = (/** @type {number} */ start) =>
      new Int32Array(buffer, start, GUARD_BYTES / 4).some((word) => word !== 0);
    return this.program.guards.some(isWritten);
  }

  /** @param {boolean} checked @returns {import("./types.js").Ending} */
  toEnd(checked) {
    /** @type {import("./types.js").End} */
    let end = "crash";
    try {
      this.exports._start();
      this.status = 0;
    } catch (error) {
      // Firefox calls a full stack an InternalError.
      if (error instanceof Error && /^(Range|Internal)Error/.test(error.name))
        if (/stack|recursion/.test(error.message)) [end, this.doubt] = ["stack", "stack"];
      if (/out of bounds/.test(String(error))) this.report ||= "Sanitizer: SEGV";
    }
    if (this.exports.lab_stack_pointer() >>> 0 > this.program.stack) end = "stack";
    const ending = this.meter.finish(this.status === undefined ? end : "exit", this.status ?? 0);
    if (ending.end !== "stack" && this.wroteToGuard()) ending.end = "crash";
    if (ending.end === "crash" && /bad_alloc/.test(ending.errors)) ending.end = "memory";
    const broken = /libc\+\+ Hardening assertion (.*?) failed/.exec(ending.errors)?.[1];
    if (broken) this.report = `Assertion '${broken}' failed`; // in the words of GCC's library
    const report = ending.end === "stack" ? "stack-overflow" : this.report;
    if (checked && report) {
      const place = `${this.program.name}:${this.exports.lab_last_line()}`;
      ending.errors += `\n${place}: runtime error: ${report}\n`;
    }
    return { ...ending, doubt: this.doubt };
  }
}

/**
 * @param {Executable} program
 * @param {import("./types.js").RunRequest} request
 * @param {Uint8Array} input
 */
export function runExecutable(program, request, input) {
  return new Run(program, request, input).toEnd(request.checked);
}
