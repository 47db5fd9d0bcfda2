// Runs in a worker, after Emscripten's own script. Its first message is the WebAssembly, and each
// later one is a list of requests.

/** @type {Promise<any> | undefined} */
let starting;

onmessage = async ({ data }) => {
  if (!starting) {
    starting = /** @type {any} */ (globalThis).startLab({ wasmBinary: data });
    return;
  }
  try {
    const lab = await starting;
    const replies = data.map((/** @type {unknown} */ request) => {
      const text = lab.allocateUTF8(JSON.stringify(request));
      const reply = lab.UTF8ToString(lab._ask(text));
      lab._free(text);
      return JSON.parse(reply);
    });
    postMessage({ replies });
  } catch (error) {
    postMessage({ crash: String(error) });
  }
};
