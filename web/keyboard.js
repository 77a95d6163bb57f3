// Playing by keyboard, with every cell read out to a screen reader.

import { element, setText } from "./dom.js";
import { DIRECTIONS, along, optionsOf } from "./games.js";
import { choose, putDown } from "./hand.js";

/** @import { Editor } from "./editor.js" */
/** @import { Cell, Direction } from "./types.js" */
/** @import { View } from "./view.js" */

/** @type {Record<string, Direction>} */
const ARROWS = { ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R" };
/** @type {Record<string, string>} The button that each key presses. */
const SHORTCUTS = {
  z: "undo",
  y: "redo",
  h: "hint",
  s: "solve",
  p: "play",
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
  0: "zoom-fit",
  "?": "help",
};

/**
 * @param {View} view
 * @param {Cell} cell
 */
function moveCursor(view, cell) {
  const { game, position, draft } = view.session;
  view.cursor = cell;
  view.focus(cell);
  const ways = optionsOf(game, draft ? [] : (position?.legal ?? []), cell).map(
    ({ to }) =>
      Object.values(DIRECTIONS).find(
        ({ rows, columns }) => rows === Math.sign(to[0] - cell[0]) && columns === Math.sign(to[1] - cell[1]),
      )?.word,
  );
  setText(
    "spoken",
    `Row ${cell[0]}, column ${cell[1]}: ${game.values[view.grid.get(cell)]}${ways.length > 0 ? `, can ${game.step} ${ways.join(" or ")}` : ""}.`,
  );
}

/**
 * @param {View} view
 * @param {Editor} editor
 * @param {string} key
 */
async function press(view, editor, key) {
  const { session, cursor, selected } = view;
  if (key === "Escape") {
    view.selected = null;
    view.redraw();
  } else if (!cursor) {
    moveCursor(view, selected ?? [Math.round(view.camera.middle[0]), Math.round(view.camera.middle[1])]);
  } else if (!(key in ARROWS)) {
    await (session.draft ? editor.paint(cursor) : choose(view, cursor));
  } else if (selected) {
    const to = along([...selected, ARROWS[key]], session.game.reach);
    if (await putDown(view, to)) view.cursor = to;
    else setText("spoken", "It cannot go that way. Escape puts it down.");
  } else if (view.grid.has(along([...cursor, ARROWS[key]], 1))) {
    moveCursor(view, along([...cursor, ARROWS[key]], 1));
  }
}

/**
 * @param {View} view
 * @param {Editor} editor
 */
export function connectKeyboard(view, editor) {
  const { canvas, session } = view;
  /** @param {string} id */
  const click = (id) => (!session.draft || id.startsWith("zoom")) && element(id).click();
  canvas.addEventListener("focus", () => {
    if (canvas.matches(":focus-visible") && !view.cursor && view.camera.roomy) press(view, editor, "Enter");
  });
  canvas.addEventListener("keydown", (event) => {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in ARROWS || ["Enter", " ", "Escape"].includes(key)) session.act(() => press(view, editor, key));
    else if (key.toLowerCase() in SHORTCUTS) click(SHORTCUTS[key.toLowerCase()]);
    else return;
    event.preventDefault();
  });
  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (
      !(event.ctrlKey || event.metaKey) ||
      !["z", "y"].includes(key) ||
      document.querySelector("dialog[open]") ||
      session.draft
    )
      return;
    event.preventDefault();
    click(key === "z" && !event.shiftKey ? "undo" : "redo");
  });
}
