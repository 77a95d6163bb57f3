// The game on the table: a start, a line of steps, and a place on that line. Undo, redo and playback all move
// that place. It fires "leave" and "load" around a new game, "step" for a move of one place, and "change" for anything.
// "point" carries a step that the panel wants marked on the board.

import { call } from "./api.js";
import { causeOf } from "./dom.js";
import { GAMES, applyTurn, writeSteps } from "./games.js";
import { Grid } from "./grid.js";

/** @import { Position, Puzzle, Step, Turn } from "./types.js" */

// Past this many bytes, asking the server at every notch of the slider would make it drag.
const LONG_REQUEST = 20_000;

export class Session extends EventTarget {
  /** @type {Puzzle} */
  puzzle = { game: "pegs", board: "", name: "", target: "centre" };
  grid = new Grid(1, 1);
  piecesAtStart = 0;
  /** @type {Step[]} All are legal. */
  steps = [];
  at = 0;
  /** @type {Position | null} Null until the server has judged this place. */
  position = null;
  /** @type {Position["target"]} */
  aim = null;
  /** @type {{step: Step, cause: string} | null} What an answer file tried after the last of `steps`. */
  illegal = null;
  /** @type {Grid | null} While the editor is open. */
  draft = null;
  playing = false;
  trouble = "";

  /** @type {(index: number) => Turn} */
  #turn = () => ({ movers: [], gone: [] });
  #place = new AbortController();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  get game() {
    return GAMES[this.puzzle.game];
  }

  /** With the illegal step of an answer file, as `load` takes them. */
  get allSteps() {
    return this.illegal ? [...this.steps, this.illegal.step] : this.steps;
  }

  /** Aborted when the position changes. */
  get signal() {
    return this.#place.signal;
  }

  /** The position, as the routes take it. */
  fields(steps = this.steps.slice(0, this.at), puzzle = this.puzzle) {
    return { board: puzzle.board, target: puzzle.target, steps: writeSteps(steps) };
  }

  changed() {
    this.dispatchEvent(new Event("change"));
  }

  /** @param {unknown} error */
  report(error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    this.trouble = causeOf(error);
    this.changed();
  }

  /**
   * Runs what a user did after all that came before it, so that quick keys are not lost to a slow reply.
   * @param {() => unknown} action
   */
  act(action) {
    this.#queue = this.#queue.then(action).catch((error) => this.report(error));
    return this.#queue;
  }

  /**
   * Changes nothing if it fails.
   * @param {Puzzle} puzzle
   * @param {Step[]} steps
   * @param {Grid | null} draft
   */
  async load(puzzle, steps = [], at = 0, draft = null) {
    const end = await call(`${puzzle.game}/replay`, this.fields(steps, puzzle));
    const grid = GAMES[puzzle.game].read(puzzle.board);
    const replaced =
      this.puzzle.board !== puzzle.board ||
      (steps.length === 0) !== (this.steps.length === 0) ||
      this.draft !== null;
    if (this.puzzle.board && replaced) this.dispatchEvent(new Event("leave"));
    this.grid = grid;
    this.puzzle = puzzle;
    this.piecesAtStart = this.grid.pieces;
    this.at = 0;
    this.draft = draft;
    this.playing = false;
    this.aim = end.target;
    this.#takeLine(steps, end);
    this.dispatchEvent(new Event("load"));
    await this.seek(at, end);
  }

  /**
   * Puts these steps in place of all that follow the present position.
   * @param {Step[]} steps
   * @param {number} forward How many of them to play now.
   */
  async follow(steps, forward) {
    const { signal } = this;
    const line = this.steps.slice(0, this.at).concat(steps);
    const end = await call(`${this.game.id}/replay`, this.fields(line), signal);
    this.#takeLine(line, end);
    await this.seek(this.at + forward, end);
  }

  /** @param {Step} step */
  async play(step) {
    this.playing = false;
    await (String(step) === String(this.steps[this.at]) ? this.seek(this.at + 1) : this.follow([step], 1));
  }

  /**
   * @param {number} place
   * @param {Position} [known] The server's word on some place of this line, which may save asking again.
   */
  async seek(place, known) {
    const to = Math.max(0, Math.min(place, this.steps.length));
    const from = this.at;
    while (this.at < to) applyTurn(this.grid, this.#turn(this.at++), true);
    while (this.at > to) applyTurn(this.grid, this.#turn(--this.at), false);
    this.#place.abort();
    this.#place = new AbortController();
    this.trouble = "";
    this.position = known?.played === to ? known : null;
    if (Math.abs(to - from) === 1)
      this.dispatchEvent(
        new CustomEvent("step", { detail: { turn: this.#turn(Math.min(from, to)), forward: to > from } }),
      );
    this.changed();
    if (!this.position && !this.playing) await this.#judge(this.signal).catch((error) => this.report(error));
  }

  /** @param {AbortSignal} signal */
  async #judge(signal) {
    if (this.puzzle.board.length + 10 * this.at > LONG_REQUEST)
      await new Promise((done) => setTimeout(done, 120));
    signal.throwIfAborted();
    this.position = await call(`${this.game.id}/replay`, this.fields(), signal);
    this.changed();
  }

  /**
   * @param {Step[]} steps
   * @param {Position} end
   */
  #takeLine(steps, end) {
    this.illegal = end.fault === null ? null : { step: steps[end.played], cause: end.fault };
    this.steps = steps.slice(0, end.played);
    this.#turn = this.game.turns(this.puzzle.board, this.steps, end);
  }
}
