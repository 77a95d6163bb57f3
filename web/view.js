// The canvas: puts together the board, the animation of a step, and the marks, whenever something changes.

import { Camera } from "./camera.js";
import { element, onClick, prefersStillness } from "./dom.js";
import { along, optionsOf } from "./games.js";
import { WALL, sameCell } from "./grid.js";
import { SHAPES, mark, verdict } from "./marks.js";
import { Painter, SMALLEST_SHAPE } from "./painter.js";

/** @import { Adviser } from "./adviser.js" */
/** @import { Session } from "./session.js" */
/** @import { Cell, Turn } from "./types.js" */

const STEP_MILLISECONDS = 380;

/** @param {number} share */
const eased = (share) => (1 - Math.cos(Math.PI * Math.min(Math.max(share, 0), 1))) / 2;

export class View {
  canvas = /** @type {HTMLCanvasElement} */ (element("board"));
  camera = new Camera();
  /** @type {Cell | null} The piece that is picked up. */
  selected = null;
  /** @type {Cell | null} Where it is being dragged. */
  dragged = null;
  /** @type {Cell | null} The keyboard's place. */
  cursor = null;
  /** @type {{turn: Turn, forward: boolean, start: number, length: number, at: number, from: number} | null} */
  animation = null;
  #painter = new Painter(this.canvas, this.camera);
  #shown = /** @type {unknown} */ (null);
  #due = false;

  /**
   * @param {Session} session
   * @param {Adviser} adviser
   */
  constructor(session, adviser) {
    this.session = session;
    this.adviser = adviser;
    new ResizeObserver(([{ contentRect }]) => {
      Object.assign(this.camera, { width: contentRect.width, height: contentRect.height });
      if (this.camera.fitted) this.camera.fit();
      this.redraw();
    }).observe(this.canvas);
    let at = session.at;
    session.addEventListener("change", () => {
      if (at !== session.at) [at, this.selected] = [session.at, null];
      this.redraw();
    });
    session.addEventListener("point", (event) => {
      this.cursor = along(/** @type {CustomEvent} */ (event).detail, 0);
      this.redraw();
    });
    session.addEventListener("load", () => this.#show());
    session.addEventListener("step", (event) => this.#animate(/** @type {CustomEvent} */ (event).detail));
    onClick("zoom-in", () => this.zoom(1.6));
    onClick("zoom-out", () => this.zoom(1 / 1.6));
    onClick("zoom-fit", () => this.fit());
  }

  get grid() {
    return this.session.draft ?? this.session.grid;
  }

  /** The legal steps of the piece that is picked up. */
  get options() {
    return this.selected
      ? optionsOf(this.session.game, this.session.position?.legal ?? [], this.selected)
      : [];
  }

  /**
   * @param {number} factor
   * @param {number} [x]
   * @param {number} [y]
   */
  zoom(factor, x, y) {
    this.camera.zoom(factor, x, y);
    this.redraw();
  }

  fit() {
    this.camera.fit();
    this.redraw();
  }

  /**
   * Brings a cell into sight, at a size where marks are drawn.
   * @param {Cell} cell
   */
  focus(cell) {
    if (this.camera.scale < SMALLEST_SHAPE) {
      this.camera.middle = cell;
      this.camera.zoom((3 * SMALLEST_SHAPE) / this.camera.scale);
    }
    this.camera.reveal(cell);
    this.redraw();
  }

  redraw() {
    if (this.#shown !== this.grid) this.#show();
    if (!this.#due) requestAnimationFrame(() => this.#paint());
    this.#due = true;
  }

  #show() {
    this.#shown = this.grid;
    this.selected = this.cursor = this.animation = null;
    const { draft } = this.session;
    this.camera.show(
      this.grid,
      draft
        ? [
            [1, 1],
            [draft.rows, draft.columns],
          ]
        : undefined,
    );
    this.canvas.ariaLabel = `${this.session.game.id === "pegs" ? "Peg" : "XOXO"} board of ${this.grid.rows} rows and ${this.grid.columns} columns`;
  }

  /** @param {{turn: Turn, forward: boolean}} step */
  #animate({ turn, forward }) {
    const speed = this.session.playing
      ? Number(/** @type {HTMLSelectElement} */ (element("speed")).value)
      : 1;
    const length = Math.min(STEP_MILLISECONDS, 900 / speed);
    // A dragged piece is there already, so only the second half is left to show.
    const from = this.dragged ? 0.6 : 0;
    this.animation =
      prefersStillness() || speed > 20
        ? null
        : { turn, forward, start: performance.now(), length, at: this.session.at, from };
    this.selected = this.dragged = null;
  }

  #paint() {
    this.#due = false;
    const { session, animation, camera } = this;
    const share =
      animation?.at === session.at
        ? animation.from + (performance.now() - animation.start) / animation.length
        : 1;
    const turn = animation && share < 1 ? animation.turn : null;
    const lifted = turn
      ? [...turn.movers.flatMap(({ from, to }) => [from, to]), ...turn.gone.map(({ cell }) => cell)]
      : [];
    if (this.dragged && this.selected) lifted.push(this.selected);
    this.#painter.board(this.grid, session.game.id === "pegs", (cell) =>
      lifted.some((other) => sameCell(cell, other)),
    );
    element("zoom").hidden = camera.roomy;
    if (turn) this.redraw();
    else this.animation = null;
    if (camera.scale < SMALLEST_SHAPE) return;
    if (session.draft) this.#paintWalls();
    else if (Array.isArray(session.aim))
      mark(this.#painter, session.aim, { shape: SHAPES.circle, radius: 0.44, colour: "hole", width: 0.03 });
    if (turn) this.#paintTurn(turn, animation?.forward ? share : 1 - share);
    else if (!session.draft && !session.playing) this.#paintMarks();
    if (this.dragged && this.selected) this.#painter.piece(this.grid.get(this.selected), this.dragged, 1.12);
    if (this.cursor)
      mark(this.#painter, this.cursor, { shape: SHAPES.corners, radius: 0.47, colour: "ink", width: 0.06 });
  }

  /** The editor shows where a wall could become a hole. */
  #paintWalls() {
    const { top, left, bottom, right } = this.camera.visible();
    for (let row = top; row <= bottom; ++row)
      for (let column = left; column <= right; ++column)
        if (this.grid.get([row, column]) === WALL)
          mark(this.#painter, [row, column], {
            shape: SHAPES.square,
            radius: 0.28,
            colour: "line",
            width: 0.03,
          });
  }

  /**
   * @param {Turn} turn
   * @param {number} share How far it has come.
   */
  #paintTurn({ movers, gone }, share) {
    const [travel, size] = [eased(share / 0.6), 1 - eased((share - 0.55) / 0.45)];
    for (const { cell, piece } of gone)
      if (!movers.some(({ to }) => sameCell(to, cell))) this.#painter.piece(piece, cell, size);
    for (const { from, to, piece } of movers) {
      const lift = 1 + (movers.length === 1 ? 0.35 : 0) * Math.sin(Math.PI * travel);
      const goes = gone.some(({ cell }) => sameCell(cell, to));
      this.#painter.piece(
        piece,
        [from[0] + (to[0] - from[0]) * travel, from[1] + (to[1] - from[1]) * travel],
        goes ? size : lift,
      );
    }
  }

  #paintMarks() {
    const painter = this.#painter;
    const { game, position, illegal, at, steps } = this.session;
    const { hints, blunder } = this.adviser;
    const pegs = game.id === "pegs";
    if (illegal && at === steps.length) verdict(painter, illegal.step, game.reach, false);
    if (this.selected) {
      const look = pegs ? { shape: SHAPES.circle, radius: 0.39 } : { shape: SHAPES.square, radius: 0.45 };
      mark(painter, this.selected, { ...look, colour: "mark", width: 0.08 });
      for (const { to } of this.options)
        mark(painter, to, { ...look, radius: pegs ? 0.28 : 0.45, colour: "mark", width: 0.04 });
    }
    if (blunder) {
      verdict(painter, blunder.step, game.reach, false);
      if (blunder.better) verdict(painter, blunder.better, game.reach, true);
    } else if (hints) {
      const own = this.options.map(({ step }) => String(step));
      for (const verdicts of [false, null, true])
        for (const { step, wins } of hints)
          if (wins === verdicts && (own.length === 0 || own.includes(String(step))))
            verdict(painter, step, game.reach, wins);
    } else if (!this.selected) {
      for (const step of position?.legal ?? []) {
        if (pegs)
          mark(painter, along(step, 0), { shape: SHAPES.circle, radius: 0.39, colour: "mark", width: 0.035 });
        else mark(painter, along(step, 0.5), { shape: SHAPES.diamond, radius: 0.07, colour: "ink" });
      }
    }
  }
}
