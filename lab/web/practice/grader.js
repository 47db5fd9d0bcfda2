// The page's end of the worker that grades. The worker lives in a frame that has no origin and may
// connect to nothing, so a program that got out of its runner would still reach neither the
// network nor this page.
import { tr } from "../../views/replay/page/messages.js";

/** @typedef {import("./types.js").FromWorker} FromWorker */
/** @typedef {import("./types.js").Step} Step */

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:";
/** How far past its limit a run may go before its worker is given up. */
const GRACE_MILLISECONDS = 2000;

/** This is the frame's whole script. */
function relay() {
  onmessage = ({ data, ports: [port] }) => {
    const worker = new Worker(URL.createObjectURL(data));
    port.onmessage = (message) => worker.postMessage(message.data);
    worker.onmessage = (message) => port.postMessage(message.data);
    worker.onerror = (error) => port.postMessage({ crash: error.message ?? "" });
  };
}

export class Grader {
  /** @type {{frame: HTMLIFrameElement, port: MessagePort} | undefined} */
  worker;

  /** @param {Blob | undefined} script */
  start(script) {
    const { port1, port2 } = new MessageChannel();
    const frame = Object.assign(document.createElement("iframe"), { hidden: true });
    frame.sandbox.add("allow-scripts");
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">
      <script>(${relay})()</script>`;
    frame.onload = () => frame.contentWindow?.postMessage(script, "*", [port2]);
    document.body.append(frame);
    return { frame, port: port1 };
  }

  /** A worker can be interrupted only by ending it. */
  end() {
    this.worker?.port.close();
    this.worker?.frame.remove();
    this.worker = undefined;
  }

  /**
   * One request at a time. Throws an Error with a message for the reader, or the signal's reason.
   * @param {import("./types.js").Request} request
   * @param {Map<string, Blob>} parts
   * @param {(step: Step) => void} onStep
   * @param {AbortSignal} signal
   */
  async ask(request, parts, onStep, signal) {
    for (const stuck = []; ; ) {
      signal.throwIfAborted();
      const { reply, crash, began } = await this.attempt({ request, parts, stuck }, onStep, signal);
      if (reply?.error) throw new Error(reply.error);
      if (reply) return reply;
      this.end();
      if (began) stuck.push(began.step);
      if (crash === undefined) continue;
      throw new Error(
        tr("The browser could not finish, so there is no verdict ({cause}).", { cause: crash }),
      );
    }
  }

  /**
   * Ends with the reply, a crash, the step that overran, or nothing if it is stopped.
   * @param {import("./types.js").ToWorker} message
   * @param {(step: Step) => void} onStep
   * @param {AbortSignal} signal
   * @returns {Promise<FromWorker>}
   */
  attempt(message, onStep, signal) {
    const { port } = (this.worker ??= this.start(message.parts.get("grading.js")));
    let timer = 0;
    return new Promise((resolve) => {
      signal.addEventListener("abort", () => resolve({}));
      port.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
        clearTimeout(timer);
        if (data.began === undefined) return resolve(data);
        if (data.began === null) return;
        timer = setTimeout(resolve, data.began.milliseconds + GRACE_MILLISECONDS, data);
        onStep(data.began);
      };
      port.postMessage(message);
    }).finally(() => clearTimeout(timer));
  }
}
