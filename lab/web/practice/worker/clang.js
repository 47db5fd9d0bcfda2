// C and C++: Clang compiles to assembly, instrument.js rewrites that, and the linker finishes.
import { GCC_EXTRAS, allHeaders } from "./all_headers.js";
import { runExecutable } from "./compiled_run.js";
import { mended, withWideLongs } from "./gcc_habits.js";
import { instrument } from "./instrument.js";
import { withZeroedGlobalsPlaced } from "./zeroed_globals.js";

/** @typedef {import("./types.js").CompileRequest} CompileRequest */
/** @typedef {import("./types.js").Ending} Ending */
/** @typedef {typeof import("@yowasp/clang") & {library: Uint8Array}} Toolchain */

const MOST_MENDINGS = 4;
const MOST_MESSAGE_CHARACTERS = 100_000;
const words = (/** @type {string} */ text) => text.split(/\s+/);

// Many of these make Clang as forgiving as GCC 12.
const FLAGS = words(`-S -I. -DONLINE_JUDGE -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL
  -include gcc_extras.h -ferror-limit=200 -fno-finite-loops -fno-strict-aliasing
  -Wno-unknown-pragmas -Wno-ignored-attributes -Wno-invalid-source-encoding
  -Werror=unicode-whitespace`);
const FLAGS_OF = {
  c: words(`-x c -std=gnu17 -Wno-error=implicit-int -Wno-error=int-conversion
    -Wno-error=incompatible-pointer-types -Wno-error=incompatible-function-pointer-types
    -Wno-error=return-mismatch -Wno-deprecated-non-prototype`),
  cpp: words(`-x c++ -std=gnu++17 -fignore-exceptions -fno-strict-return -Wno-c++11-narrowing
    -Wno-register -Wno-vla-cxx-extension -Wno-reserved-user-defined-literal -Wno-c++11-extensions
    -Wno-deprecated-declarations -D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES
    -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
    -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION`),
};
const CHECKS = words(`-O0 -gline-tables-only -fno-sanitize-recover=all -fstrict-flex-arrays=1
  -fsanitize=array-bounds,null,integer-divide-by-zero,signed-integer-overflow
  -fsanitize-recover=array-bounds
  -fexperimental-library -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST
  -D_LIBCPP_ASSERTION_SEMANTIC=_LIBCPP_ASSERTION_SEMANTIC_ENFORCE`);
const ASSEMBLE = words("clang -c -Wa,--no-type-check main.s");
const LINK = words(`-L/usr/lib/wasm32-wasip1 /usr/lib/wasm32-wasip1/crt1-command.o
  -lc++ -lc++abi -lc-printscan-long-double -lc -lwasi-emulated-process-clocks -lwasi-emulated-signal
  /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a --export=__heap_base --strip-all`);

/** What is for GCC's library or for Linux alone. */
const MISSING_HERE =
  /'(ext\/|bits\/|tr1\/|\w*intrin\.h)[^']*' file not|sys\/|setjmp|getpid|_Find_|'std::char_traits</;
const NO_GETS = "use of undeclared identifier 'gets'";
const VOID_MAIN = "-Wl,--wrap=main";

/** @param {string} flag One that the lab would give to GCC. */
function forClang(flag) {
  if (flag.startsWith("-fsanitize") || flag === VOID_MAIN) return [];
  if (flag !== "-fpermissive") return [flag];
  return ["-Wno-error=implicit-function-declaration", "-Wno-error=return-mismatch"];
}

const textOf = (/** @type {Uint8Array} */ bytes) =>
  Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
const bytesOf = (/** @type {string} */ text) => Uint8Array.from(text, (c) => c.charCodeAt(0));

/** @param {Map<string, Uint8Array | string>} files By path, at most one folder deep. */
function treeOf(files) {
  /** @type {Record<string, any>} */
  const tree = {};
  for (const [path, bytes] of files) {
    const [first, second] = path.split("/");
    tree[first] = second ? { ...tree[first], [second]: bytes } : bytes;
  }
  return tree;
}

export class ClangProgram {
  /** @type {Map<boolean, import("./compiled_run.js").Executable>} By whether it is checked. */
  built = new Map();
  ignoresStatus = false;
  /** What Clang last said of the unmended source. It spares the next build a try. */
  messages = "";

  /**
   * @param {Toolchain} toolchain
   * @param {"c" | "cpp"} language
   * @param {string} name
   * @param {Map<string, Uint8Array>} files
   */
  constructor(toolchain, language, name, files) {
    this.toolchain = toolchain;
    this.language = language;
    this.name = name;
    this.files = files;
  }

  /**
   * The result comes as standard output, since the toolchain copies a whole file at every write.
   * @param {string[]} command
   * @param {Map<string, Uint8Array | string>} files
   * @returns {{made?: string, errors: string}}
   */
  call(command, files) {
    let made = "";
    let errors = "";
    const keep = (/** @type {Uint8Array | null} */ bytes) => (made += bytes ? textOf(bytes) : "");
    const decoder = new TextDecoder();
    const note = (/** @type {Uint8Array | null} */ bytes) => {
      if (bytes && errors.length < MOST_MESSAGE_CHARACTERS)
        errors += decoder.decode(bytes, { stream: true });
    };
    const { runClang, runLLVM, Exit } = /** @type {any} */ (this.toolchain);
    const options = { synchronously: true, decodeASCII: false, stdout: keep, stderr: note };
    try {
      const run = command[0] === "clang" ? runClang : runLLVM;
      run([...command, "-o", "-"], treeOf(files), options);
      return { made, errors };
    } catch (error) {
      if (error instanceof Exit) return { errors };
      throw error;
    }
  }

  /** @param {string} unmended @param {string[]} flags */
  toAssembly(unmended, flags) {
    const standard = flags.findLast((flag) => flag.startsWith("-std="))?.slice(5) ?? "";
    let source = mended(unmended, this.name, this.messages, standard);
    /** @type {Map<string, Uint8Array | string>} */
    const files = new Map(this.files);
    files.set("bits/stdc++.h", allHeaders(source)).set("gcc_extras.h", GCC_EXTRAS);
    let warnings = "";
    for (let round = 1; ; round++) {
      files.set(this.name, bytesOf(source));
      const result = this.call(["clang", ...flags, this.name], files);
      if (source === unmended) this.messages = result.errors;
      const better = mended(source, this.name, result.errors, standard);
      if (result.made) warnings ||= result.errors; // the student should still see what was mended
      if (better === source || round === MOST_MENDINGS)
        return { ...result, errors: result.made ? warnings : result.errors, source };
      source = better;
    }
  }

  /**
   * @param {string} compiled Assembly.
   * @param {number} stack
   * @returns {{made?: string, errors: string, guards?: number[]}}
   */
  link(compiled, stack) {
    // The C library asks for main in such a way that the linker would not miss it.
    if (!/^(main|__main_argc_argv):/m.test(compiled))
      return { errors: "wasm-ld: error: undefined symbol: main\n" };
    const instrumented = instrument(compiled, this.name);
    const { assembly, end, guards } = withZeroedGlobalsPlaced(instrumented, stack);
    const object = this.call(ASSEMBLE, new Map([["main.s", bytesOf(assembly)]]));
    if (!object.made) return object;
    const layout = ["--stack-first", "-z", `stack-size=${stack}`, `--global-base=${end}`];
    /** @type {Map<string, Uint8Array>} */
    const objects = new Map([["main.o", bytesOf(object.made)]]);
    if (this.language === "cpp") objects.set("library.o", this.toolchain.library);
    return { ...this.call(["wasm-ld", ...objects.keys(), ...LINK, ...layout], objects), guards };
  }

  /** @param {CompileRequest} request @returns {Ending} */
  compile({ flags, checked, stack }) {
    let source = withWideLongs(textOf(this.files.get(this.name) ?? new Uint8Array()));
    source = source.replace(/\b__(gcd|lg)\b/g, "lab_$1");
    this.ignoresStatus = flags.includes(VOID_MAIN);
    if (this.ignoresStatus) source = source.replace(/\bvoid(\s+main\b)/, "int $1");
    const all = [...FLAGS, ...FLAGS_OF[this.language], ...flags.flatMap(forClang)];
    const compiled = this.toAssembly(source, [...all, ...(checked ? CHECKS : ["-O2"])]);
    const linked = compiled.made ? this.link(compiled.made, stack) : undefined;
    // The lab has a stand-in for gets, which this library declares but lacks.
    const unlinked = linked?.errors.replace(/undefined symbol: gets$/m, NO_GETS);
    const errors = compiled.errors + (unlinked ?? "");
    if (!linked?.made) {
      const doubt = MISSING_HERE.test(errors) ? "library" : undefined;
      return { end: "exit", status: 1, errors, doubt };
    }
    const module = new WebAssembly.Module(bytesOf(linked.made));
    const guards = linked.guards ?? [];
    this.built.set(checked, { module, name: this.name, source: compiled.source, stack, guards });
    return { end: "exit", status: 0, errors };
  }

  /** @param {import("./types.js").RunRequest} request @param {Uint8Array} input */
  run(request, input) {
    const program = this.built.get(request.checked);
    if (!program) throw new Error("The program is not built");
    const ending = runExecutable(program, request, input);
    return this.ignoresStatus ? { ...ending, status: 0 } : ending;
  }
}
