// The mouse and fingers on a board. One draws. Two fingers, the middle button and the wheel move the picture, and never draw.

import { between, distance, middle } from "./geometry.js";

/** @typedef {import("./geometry.js").Point} Point */

/** A fast drag is followed in steps of this many units, so that it skips nothing. */
const DRAG_STEP = 6;
/** A notch of the wheel, which is about 100 pixels, zooms by a fifth. A touchpad's pinch comes as many small ones. */
const [WHEEL_ZOOM, MOST_WHEEL] = [0.01, 20];
const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];

/**
 * @param {import("./board.js").Board} board
 * @param {() => void} changed Is called when the selection may have moved.
 */
export function followPointers(board, changed) {
  const { element, viewport } = board;
  /** @type {Map<number, Point>} Where in the window each pointer that is down is. */
  const down = new Map();
  /** @type {Point | undefined} Where the stroke has come to, while there is one. */
  let pen;

  /** @param {"release" | "cancel"} how */
  function endStroke(how) {
    if (!pen) return;
    pen = undefined;
    board.instrument?.[how]?.();
    viewport.hold(false);
    changed();
  }

  element.addEventListener("contextmenu", (event) => event.preventDefault());
  element.addEventListener("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    element.focus({ preventScroll: true });
    down.set(event.pointerId, [event.clientX, event.clientY]);
    if (down.size > 1 || event.button === MIDDLE_BUTTON || !board.instrument?.press) return endStroke("cancel");
    viewport.hold(true);
    pen = viewport.locate([event.clientX, event.clientY]);
    const secondary = event.button === RIGHT_BUTTON || event.ctrlKey;
    board.instrument.press(pen, { secondary, isFinger: event.pointerType === "touch" });
  });

  element.addEventListener("pointermove", (event) => {
    if (!down.has(event.pointerId)) return;
    const before = [...down.values()];
    const after = [...down.set(event.pointerId, [event.clientX, event.clientY]).values()];
    if (pen) {
      const to = viewport.locate(after[0]);
      for (const point of between(pen, to, DRAG_STEP)) board.instrument?.drag?.(point);
      pen = to;
      return;
    }
    const [from, to] = [middle(before), middle(after)];
    if (down.size === 2)
      viewport.zoom(distance(after[0], after[1]) / Math.max(distance(before[0], before[1]), 1), from);
    viewport.pan([to[0] - from[0], to[1] - from[1]]);
  });

  element.addEventListener("pointerup", (event) => down.delete(event.pointerId) && endStroke("release"));
  element.addEventListener("lostpointercapture", (event) => down.delete(event.pointerId) && endStroke("cancel"));

  const turnWheel = (/** @type {WheelEvent} */ event) => {
    const zooms = event.ctrlKey || event.metaKey;
    if (!zooms && !viewport.isZoomed) return;
    event.preventDefault();
    const amount = Math.max(-MOST_WHEEL, Math.min(event.deltaY, MOST_WHEEL));
    if (zooms) viewport.zoom(Math.exp(-WHEEL_ZOOM * amount), [event.clientX, event.clientY]);
    else viewport.pan([-event.deltaX, -event.deltaY]);
  };
  element.addEventListener("wheel", turnWheel, { passive: false });
}
