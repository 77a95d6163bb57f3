// What picking up and putting down a piece means, whether by pointer or by key.

import { setText } from "./dom.js";
import { along, optionsOf } from "./games.js";
import { isPiece, sameCell } from "./grid.js";
import { counted } from "./words.js";

/** @import { Cell } from "./types.js" */
/** @import { View } from "./view.js" */

/**
 * Moves the piece in hand to the cell, if it can go there.
 * @param {View} view
 * @param {Cell} cell
 */
export async function putDown(view, cell) {
  const { session } = view;
  const option = view.options.find(({ to }) => sameCell(to, cell));
  if (!option) return false;
  await session.play(option.step);
  setText(
    "spoken",
    `Moved to row ${cell[0]}, column ${cell[1]}. ${counted(session.grid.pieces, session.game.piece)} left.`,
  );
  return true;
}

/**
 * @param {View} view
 * @param {Cell} cell
 */
export function canMove({ session }, cell) {
  return optionsOf(session.game, session.position?.legal ?? [], cell).length > 0;
}

/**
 * A click or Enter on a cell. A hole that only one peg can jump into needs no peg to be picked up first.
 * @param {View} view
 * @param {Cell} cell
 */
export async function choose(view, cell) {
  const { session } = view;
  const arrivals = session.position?.legal.filter((step) => sameCell(along(step, 2), cell)) ?? [];
  if (!view.selected && session.game.id === "pegs" && arrivals.length === 1)
    view.selected = along(arrivals[0], 0);
  if (await putDown(view, cell)) return;
  view.selected = !sameCell(view.selected, cell) && canMove(view, cell) ? cell : null;
  const stuck = isPiece(session.grid.get(cell)) && !canMove(view, cell);
  setText(
    "spoken",
    view.selected
      ? "Picked up. Press an arrow key to move it."
      : stuck
        ? "That piece cannot move."
        : "Nothing is picked up.",
  );
  view.redraw();
}
