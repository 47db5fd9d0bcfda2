// Pyodide's two scripts, to be bundled as one that the worker loads when it first needs Python.
export { loadPyodide } from "pyodide";
// @ts-expect-error It has no types.
export { default as createPyodideModule } from "pyodide/pyodide.asm.mjs";
