// Drawing a board. The server judges the drawing when it is done.

import { faultText, openFile } from "./api.js";
import { element, input, make, onClick, setText } from "./dom.js";
import { EMPTY, FIRST, Grid } from "./grid.js";
import { capital } from "./words.js";

/** @import { Session } from "./session.js" */
/** @import { Cell } from "./types.js" */

export const LONGEST_DRAFT = 200;

export class Editor {
  #brush = FIRST;
  /** @type {Grid | null} */
  #shown = null;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    onClick("edit", () => session.act(() => this.#open()));
    onClick(
      "fill",
      () => session.draft && this.#redraft(session.draft.rows, session.draft.columns, () => this.#brush),
    );
    onClick("draft-cancel", () => this.#setDraft(null));
    onClick("draft-done", () => session.act(() => this.#finish()));
    for (const id of ["draft-rows", "draft-columns"])
      element(id).addEventListener("change", () => this.#resize());
    session.addEventListener("change", () => this.#show());
  }

  /** @param {Cell} cell */
  paint(cell) {
    if (!this.session.draft?.has(cell)) return;
    this.session.draft.set(cell, this.#brush);
    this.session.trouble = "";
    setText("spoken", `Painted: ${this.session.game.values[this.#brush]}.`);
    this.session.changed();
  }

  /**
   * @param {Cell} from
   * @param {Cell} to
   */
  stroke(from, to) {
    const count = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]));
    for (let k = 1; k <= count; ++k)
      this.paint([
        Math.round(from[0] + ((to[0] - from[0]) * k) / count),
        Math.round(from[1] + ((to[1] - from[1]) * k) / count),
      ]);
  }

  async #open() {
    const { session } = this;
    if (session.draft) return;
    session.playing = false;
    await session.seek(session.at);
    const { grid } = session;
    if (Math.max(grid.rows, grid.columns) <= LONGEST_DRAFT)
      return this.#redraft(grid.rows, grid.columns, (cell) => grid.get(cell));
    this.#redraft(9, 9, () => EMPTY);
    setText(
      "draft-error",
      `The editor takes up to ${LONGEST_DRAFT} rows and columns, so this is a new board.`,
    );
  }

  #resize() {
    const { draft } = this.session;
    const [rows, columns] = [input("draft-rows"), input("draft-columns")];
    if (!draft || !rows.reportValidity() || !columns.reportValidity()) return;
    // What falls outside stays in the grid, and is back if the board grows again.
    const resized = new Grid(rows.valueAsNumber, columns.valueAsNumber);
    resized.chunks = draft.chunks;
    this.#setDraft(resized);
  }

  /**
   * @param {number} rows
   * @param {number} columns
   * @param {(cell: Cell) => number} valueOf
   */
  #redraft(rows, columns, valueOf) {
    const draft = new Grid(rows, columns);
    for (let row = 1; row <= rows; ++row)
      for (let column = 1; column <= columns; ++column) draft.set([row, column], valueOf([row, column]));
    this.#setDraft(draft);
  }

  /** @param {Grid | null} draft */
  #setDraft(draft) {
    this.session.draft = draft;
    this.session.trouble = "";
    if (!draft) element("board").focus({ preventScroll: true });
    this.session.changed();
  }

  async #finish() {
    const { draft, game, puzzle } = this.session;
    if (!draft) return;
    const text = draft.toText(game.letters);
    if (!/[yXO]/.test(text)) return setText("draft-error", `Draw at least one ${game.piece}.`);
    const { kind, board, error } = await openFile(text, { game: game.id });
    if (error) return setText("draft-error", faultText({ ...error, line: 0 }));
    element("board").focus({ preventScroll: true });
    if (kind === game.id && board)
      await this.session.load({ game: kind, board, name: "Your board", target: puzzle.target });
  }

  #show() {
    const { draft } = this.session;
    setText("draft-error", this.session.trouble);
    if (draft === this.#shown) return;
    element("editor").hidden = !draft;
    element("panel").hidden = element("transport").hidden = draft !== null;
    if (!this.#shown) this.#showBrushes();
    this.#shown = draft;
    if (!draft) return;
    input("draft-rows").valueAsNumber = draft.rows;
    input("draft-columns").valueAsNumber = draft.columns;
  }

  #showBrushes() {
    const { game } = this.session;
    this.#brush = FIRST;
    const buttons = game.brushes.map((value) => {
      const button = make("button", capital(game.values[value]));
      button.ariaPressed = String(value === this.#brush);
      button.addEventListener("click", () => {
        this.#brush = value;
        for (const other of buttons) other.ariaPressed = String(other === button);
      });
      return button;
    });
    element("brushes").replaceChildren(...buttons);
  }
}
