// Mouse, pen and touch on the canvas: click, drag a piece, paint, pan and pinch.

import { sameCell } from "./grid.js";
import { canMove, choose, putDown } from "./hand.js";
import { SMALLEST_SHAPE } from "./painter.js";

/** @import { Editor } from "./editor.js" */
/** @import { Cell } from "./types.js" */
/** @import { View } from "./view.js" */

// A finger that taps also slides a little.
const SLOP_PIXELS = 6;

/**
 * @param {Cell} place
 * @returns {Cell}
 */
const nearest = ([row, column]) => [Math.round(row), Math.round(column)];

/**
 * @param {View} view
 * @param {Editor} editor
 */
export function connectPointer(view, editor) {
  const { canvas, camera, session } = view;
  /** @type {Map<number, {x: number, y: number}>} */
  const down = new Map();
  /** @type {{kind: "tap" | "drag" | "pan" | "paint", cell: Cell, x: number, y: number} | null} */
  let gesture = null;

  /** @param {PointerEvent} event */
  function pinch({ pointerId, offsetX: x, offsetY: y }) {
    const before = down.get(pointerId);
    const other = [...down.values()].find((point) => point !== before);
    if (!before || !other) return;
    const spread =
      Math.hypot(x - other.x, y - other.y) / Math.max(Math.hypot(before.x - other.x, before.y - other.y), 1);
    camera.zoom(spread, (x + other.x) / 2, (y + other.y) / 2);
    camera.pan((x - before.x) / 2, (y - before.y) / 2);
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button > 1) return;
    const { offsetX: x, offsetY: y } = event;
    canvas.setPointerCapture(event.pointerId);
    down.set(event.pointerId, { x, y });
    const cell = nearest(camera.placeAt(x, y));
    const kind =
      down.size > 1 || event.button === 1 ? "pan" : session.draft && view.grid.has(cell) ? "paint" : "tap";
    gesture = { kind, cell, x, y };
    // A first finger may be the start of a pinch, so it paints only when it moves or lifts.
    if (kind === "paint" && event.pointerType !== "touch") editor.paint(cell);
    view.cursor = view.dragged = null;
    view.redraw();
  });

  canvas.addEventListener("pointermove", (event) => {
    const { offsetX: x, offsetY: y } = event;
    const [place, before] = [camera.placeAt(x, y), down.get(event.pointerId)];
    const close = camera.scale >= SMALLEST_SHAPE;
    if (!gesture || !before) {
      canvas.style.cursor = session.draft
        ? "crosshair"
        : close && canMove(view, nearest(place))
          ? "pointer"
          : camera.roomy
            ? ""
            : "grab";
      return;
    }
    if (gesture.kind === "tap" && Math.hypot(x - gesture.x, y - gesture.y) > SLOP_PIXELS)
      gesture.kind = close && !session.draft && canMove(view, gesture.cell) ? "drag" : "pan";
    if (down.size > 1) pinch(event);
    else if (gesture.kind === "pan") camera.pan(x - before.x, y - before.y);
    else if (gesture.kind === "drag") [view.selected, view.dragged] = [gesture.cell, place];
    else if (gesture.kind === "paint") {
      editor.paint(gesture.cell);
      editor.stroke(camera.placeAt(before.x, before.y), place);
    }
    down.set(event.pointerId, { x, y });
    view.redraw();
  });

  canvas.addEventListener("pointerup", (event) => {
    const cell = nearest(camera.placeAt(event.offsetX, event.offsetY));
    const ended = gesture;
    if (ended?.kind === "paint") editor.paint(ended.cell);
    if (!ended || session.draft) return;
    if (ended.kind === "tap" && camera.scale < SMALLEST_SHAPE) view.zoom(3, event.offsetX, event.offsetY);
    else if (ended.kind === "tap") session.act(() => choose(view, cell));
    else if (ended.kind === "drag")
      session.act(async () => {
        if (!(await putDown(view, cell)) && !sameCell(cell, ended.cell)) view.selected = null;
        view.dragged = null;
        view.redraw();
      });
  });

  canvas.addEventListener("pointercancel", () => {
    view.dragged = null;
    view.redraw();
  });
  canvas.addEventListener("lostpointercapture", (event) => {
    down.delete(event.pointerId);
    if (down.size === 0) gesture = null;
  });
  canvas.addEventListener(
    "wheel",
    (event) => {
      if (camera.roomy && !event.ctrlKey) return;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      view.zoom(Math.exp(-pixels / (event.ctrlKey ? 100 : 400)), event.offsetX, event.offsetY);
    },
    { passive: false },
  );
}
