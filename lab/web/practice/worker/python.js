// Python, in Pyodide. Starting it takes seconds, so each run begins from a copy of its memory.
import harness from "./harness.py";
import { Meter } from "./meter.js";

/** @typedef {import("./types.js").Ending} Ending */
/** @typedef {{bytes: Uint8Array, stack: number}} Snapshot */

const STOP_SIGNAL = 10;
const POLLS_BETWEEN_CHECKS = 64;
const MOST_FILE_BYTES = 32 << 20;
const FOLDER = "/box";
const COMPILE_LIMITS = { milliseconds: 30_000, memory: 2 ** 30, output: 2 ** 20 };

export class Python {
  /** @type {Meter | undefined} */
  meter;
  written = 0;

  /** @param {any} pyodide Just loaded. */
  constructor(pyodide) {
    this.module = pyodide._module;
    this.files = pyodide.FS;
    pyodide.runPython(`${harness}\nprepare(${STOP_SIGNAL})`);
    this.addDevice("/dev/output", (bytes) => this.meter?.print(bytes));
    this.addDevice("/dev/errors", (bytes) => this.meter?.complain(bytes));
    this.files.mkdir(FOLDER);
    this.files.mount(this.files.filesystems.MEMFS, {}, FOLDER);
    /** @type {(path: string, size: number) => void} */
    this.files.trackingDelegate.onWriteToFile = (path, size) => {
      if (!path.startsWith("/dev/") && (this.written += size) > MOST_FILE_BYTES)
        this.meter?.stop("output");
    };
    // Python looks in this buffer for a signal every few instructions.
    let polls = 0;
    const get = () =>
      ++polls % POLLS_BETWEEN_CHECKS === 0 && this.meter?.check() ? STOP_SIGNAL : 0;
    pyodide.setInterruptBuffer(Object.defineProperty({}, 0, { get, set() {} }));
    this.clean = this.snapshot();
  }

  /** @param {string} path @param {(bytes: Uint8Array) => void} take */
  addDevice(path, take) {
    const device = this.files.makedev(this.files.createDevice.major++, 0);
    this.files.registerDevice(device, {
      /** @type {(stream: unknown, from: Int8Array, start: number, size: number) => number} */
      write(_, from, start, size) {
        take(new Uint8Array(from.buffer, from.byteOffset + start, size));
        return size;
      },
    });
    this.files.mkdev(path, device);
  }

  heapEnd() {
    return this.module._sbrk(0) >>> 0;
  }

  /** @returns {Snapshot} */
  snapshot() {
    return { bytes: this.module.HEAPU8.slice(0, this.heapEnd()), stack: this.module.stackSave() };
  }

  /**
   * Files live outside Python's memory. This leaves the program, and its three streams.
   * @param {string} name
   * @param {Uint8Array} source
   * @param {Uint8Array} input
   */
  resetFiles(name, source, input) {
    const { files } = this;
    for (const stream of files.streams) if (stream) files.close(stream);
    files.unmount(FOLDER);
    files.mount(files.filesystems.MEMFS, {}, FOLDER);
    files.chdir(FOLDER);
    files.writeFile(name, source);
    files.writeFile("/tmp/input", input);
    const streams = { stdin: "/tmp/input", stdout: "/dev/output", stderr: "/dev/errors" };
    for (const [standard, path] of Object.entries(streams)) {
      files.open(path, standard === "stdin" ? "r" : "w");
      files.unlink(`/dev/${standard}`);
      files.symlink(path, `/dev/${standard}`);
    }
  }

  /**
   * @param {Snapshot} from
   * @param {string} statement
   * @param {import("./types.js").Limits} limits
   * @returns {Ending}
   */
  execute(from, statement, limits) {
    this.module.HEAPU8.set(from.bytes);
    this.module.stackRestore(from.stack);
    const meter = new Meter(limits, () => this.heapEnd() - from.bytes.length > limits.memory);
    [this.meter, this.written] = [meter, 0];
    try {
      const failed = this.module._PyRun_SimpleString(this.module.stringToNewUTF8(statement));
      return meter.finish("exit", failed ? 1 : 0);
    } catch (/** @type {any} */ error) {
      if (/call stack|recursion/.test(error?.message))
        return { ...meter.finish("stack", 0), doubt: "stack" };
      if (error?.name !== "ExitStatus") return meter.finish("crash", 0);
      const ending = meter.finish("exit", error.status);
      const last = error.status === 0 ? "" : (ending.errors.trimEnd().split("\n").at(-1) ?? "");
      if (last.startsWith("MemoryError")) ending.end = "memory";
      if (last.startsWith("ModuleNotFoundError")) ending.doubt = "library";
      if (last.startsWith("RecursionError: Stack overflow")) ending.doubt = "stack";
      return ending;
    } finally {
      this.meter = undefined;
    }
  }

  /** @type {import("./types.js").MakeRunner} */
  program(name, files) {
    let ready = this.clean;
    const source = () => files.get(name) ?? new Uint8Array();
    return {
      compile: () => {
        this.resetFiles(name, source(), new Uint8Array());
        const ending = this.execute(this.clean, `check(${JSON.stringify(name)})`, COMPILE_LIMITS);
        if (ending.status === 0) ready = this.snapshot();
        return ending;
      },
      run: (limits, input) => {
        this.resetFiles(name, source(), input);
        return this.execute(ready, "run()", limits);
      },
    };
  }
}
