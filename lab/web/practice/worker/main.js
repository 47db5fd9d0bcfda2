// The worker that grades. The lab's C++ calls `serve` for each compilation and run, and waits.
//
// A program is nearly always stopped from within, by its Meter. For one that is not, such as
// Python in a long multiplication, the page is told before each step, ends this worker when the
// time is up, and sends the job to a new one with that step listed as `stuck`.
import { ClangProgram } from "./clang.js";
import { Python } from "./python.js";

/** @typedef {import("../types.js").ToWorker} ToWorker */
/** @typedef {import("./types.js").Ending} Ending */
/** @typedef {import("./types.js").MakeRunner} MakeRunner */

const COMPILE_MILLISECONDS = 90_000;
/** A run that takes more of its time than this might be too slow on a judge. */
const SLOW_SHARE = 1 / 3;

/** @type {any} */
const scope = globalThis;
const runScript = scope.importScripts.bind(scope);
delete scope.importScripts; // Pyodide refuses a worker that has it
/** @type {(news: import("../types.js").FromWorker) => void} */
const tell = scope.postMessage.bind(scope);

/** @type {Map<string, Blob>} All that this worker can load. It has no network. */
const parts = new Map();
scope.fetch = async (/** @type {string | URL} */ address) => {
  const part = parts.get(String(address).split("/").at(-1) ?? "");
  return new Response(part, { headers: { "content-type": "application/wasm" } });
};
const load = (/** @type {string} */ name) =>
  runScript(URL.createObjectURL(new Blob([parts.get(name) ?? ""], { type: "text/javascript" })));

/** @type {Record<string, MakeRunner>} */
const makers = {};

/** @param {string} language */
async function loadTools(language) {
  if (language === "python") {
    load("pyodide.js");
    const { loadPyodide, createPyodideModule } = scope.pyodideParts;
    const options = { createPyodideModule, indexURL: "https://parts.invalid/", jsglobals: {} };
    const python = new Python(await loadPyodide(options));
    makers.python = (name, files) => python.program(name, files);
  } else {
    load("clang.js");
    await scope.toolchain.runClang(null, {}, { fetchProgress() {} });
    const library = new Uint8Array(await (await fetch("library.o")).arrayBuffer());
    const toolchain = { ...scope.toolchain, library };
    makers.c = (name, files) => new ClangProgram(toolchain, "c", name, files);
    makers.cpp = (name, files) => new ClangProgram(toolchain, "cpp", name, files);
  }
}

/** @param {Uint8Array} bytes */
function hashOf(bytes) {
  let hash = 0;
  for (let i = 0; i < bytes.length; i++) hash = Math.imul(hash ^ bytes[i], 0x01000193);
  return hash;
}

class Job {
  /** @type {Map<string, Uint8Array>} */
  files = new Map();
  /** @type {import("./types.js").Runner | undefined} */
  runner;
  /** @type {Set<import("./types.js").Doubt>} */
  doubts = new Set();

  /** @param {string[]} stuck */
  constructor(stuck) {
    this.stuck = stuck;
  }

  /**
   * @param {import("./types.js").HostRequest} request
   * @param {Uint8Array} bytes
   * @returns {Partial<Ending>}
   */
  serve(request, bytes) {
    if (request.job === "begin") this.runner = makers[request.language](request.name, this.files);
    if (request.job === "file") this.files.set(request.name, bytes);
    if (request.job === "begin" || request.job === "file" || !this.runner) return {};
    const milliseconds = request.job === "run" ? request.milliseconds : COMPILE_MILLISECONDS;
    const step = `${JSON.stringify(request)} ${bytes.length} ${hashOf(bytes)}`;
    if (this.stuck.includes(step)) return { end: "time", status: 0, errors: "", milliseconds };
    tell({ began: { step, job: request.job, milliseconds } });
    const ending =
      request.job === "run" ? this.runner.run(request, bytes) : this.runner.compile(request);
    tell({ began: null });
    if (ending.doubt && !request.checked) this.doubts.add(ending.doubt);
    const share = (ending.milliseconds ?? 0) / milliseconds;
    if (request.job === "run" && share > SLOW_SHARE) this.doubts.add("slow");
    return ending;
  }

  /** As grader/host.cpp takes it. @param {string} request @param {Uint8Array} bytes */
  reply(request, bytes) {
    const { output = new Uint8Array(), ...fields } = this.serve(JSON.parse(request), bytes);
    const json = new TextEncoder().encode(JSON.stringify(fields));
    const both = new Uint8Array(json.length + 1 + output.length);
    both.set(json);
    both.set(output, json.length + 1);
    return both;
  }
}

/** @type {any} */
let lab;

/** @param {ToWorker} message */
async function work({ request, stuck, parts: sent }) {
  for (const [name, part] of sent) parts.set(name, part);
  if (!lab) {
    load("grader.js");
    lab = await scope.startLab({ wasmBinary: await parts.get("grader.wasm")?.arrayBuffer() });
  }
  if (request.program && !makers[request.program.language])
    await loadTools(request.program.language);
  const job = new Job(stuck);
  lab.host = job.reply.bind(job);
  const text = lab.allocateUTF8(JSON.stringify(request));
  const reply = JSON.parse(lab.UTF8ToString(lab._ask(text)));
  lab._free(text);
  return { ...reply, doubts: [...job.doubts] };
}

scope.onmessage = (/** @type {MessageEvent<ToWorker>} */ { data }) =>
  work(data).then(
    (reply) => tell({ reply }),
    (error) => tell({ crash: String(error?.message ?? error?.name) }),
  );
