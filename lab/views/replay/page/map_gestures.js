// What mouse and fingers mean on a map: pointing, picking, dragging, the wheel and a pinch.

/**
 * Points are in the window's coordinates.
 * @typedef {import("./map_pen.js").Point} WindowPoint
 * @typedef {object} Gestures
 * @property {(at: WindowPoint | null, byTouch: boolean) => void} point
 * @property {() => void} pick
 * @property {(across: number, down: number) => void} drag
 * @property {(factor: number, at: WindowPoint) => boolean} zoom Says whether it did.
 */

/**
 * @param {HTMLElement} canvas
 * @param {Gestures} on
 */
export function listenToGestures(canvas, on) {
  /** @type {Map<number, WindowPoint>} */
  const pressed = new Map();
  let travelled = 0;
  const where = (/** @type {MouseEvent} */ event) => ({ x: event.clientX, y: event.clientY });

  canvas.addEventListener("pointerdown", (event) => {
    if (pressed.size === 0) travelled = 0;
    pressed.set(event.pointerId, where(event));
    canvas.setPointerCapture(event.pointerId);
    on.point(pressed.size === 1 ? where(event) : null, event.pointerType === "touch");
  });
  canvas.addEventListener("pointermove", (event) => {
    const [now, before] = [where(event), pressed.get(event.pointerId)];
    if (before) {
      pressed.set(event.pointerId, now);
      travelled += Math.hypot(now.x - before.x, now.y - before.y);
      on.drag((now.x - before.x) / pressed.size, (now.y - before.y) / pressed.size);
      const other = [...pressed.values()].find((one) => one !== now);
      if (other) {
        const [was, is] = [before, now].map(({ x, y }) => Math.hypot(x - other.x, y - other.y) + 1);
        on.zoom(is / was, { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 });
      }
    }
    if (event.pointerType !== "touch") on.point(now, false);
    else if (travelled >= 5) on.point(null, true);
  });
  canvas.addEventListener("pointerup", (event) => pressed.delete(event.pointerId));
  canvas.addEventListener("pointercancel", (event) => {
    pressed.delete(event.pointerId);
    on.point(null, true);
  });
  // A finger leaves as soon as it has tapped, so its mark stays until it touches something else.
  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") on.point(null, false);
  });
  addEventListener("pointerdown", (event) => event.target !== canvas && on.point(null, true));
  canvas.addEventListener("click", (event) => travelled < 5 && event.detail <= 1 && on.pick());

  // Two fingers must not scroll the page. The wheel does, once there is no more to zoom.
  const active = { passive: false };
  canvas.addEventListener("touchmove", (e) => e.touches.length > 1 && e.preventDefault(), active);
  const turn = (/** @type {WheelEvent} */ event) => {
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 30) * (event.ctrlKey ? 4 : 1);
    if (on.zoom(2 ** (-pixels / 240), where(event))) event.preventDefault();
  };
  canvas.addEventListener("wheel", turn, active);
}
