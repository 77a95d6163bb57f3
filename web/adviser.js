// Asks the server for hints, for the move that lost a game, and for an answer.

import { call } from "./api.js";
import { input } from "./dom.js";

/** @import { Player } from "./player.js" */
/** @import { Session } from "./session.js" */
/** @import { Hint, Position, Progress, Review, Solution, Step } from "./types.js" */

// Hints come after every move, so they wait less than a solve does.
const HINT_SECONDS = 2;

export class Adviser {
  wantsHints = false;
  /** @type {Hint[] | null} */
  hints = null;
  /** @type {Review | null} */
  review = null;
  /** @type {{at: number, steps: Step[], better?: Step} | null} The place just before the losing move. */
  #blunder = null;
  /** @type {{id: string, progress: Progress | null} | null} */
  solving = null;
  /** @type {{from: number, steps: Step[], solution: Solution} | null} */
  #answer = null;
  /** @type {Position | null} */
  #advised = null;

  /**
   * @param {Session} session
   * @param {Player} player
   * @param {number} mostSeconds
   */
  constructor(session, player, mostSeconds) {
    this.session = session;
    this.player = player;
    this.mostSeconds = mostSeconds;
    session.addEventListener("change", () => {
      if (session.position === this.#advised) return;
      this.#advised = session.position;
      this.hints = this.review = null;
      this.#advise().catch((error) => session.report(error));
    });
  }

  /** The solver's answer, while the line on the table is still that one. */
  get answer() {
    const { steps, at } = this.session;
    return this.#answer?.steps === steps && at >= this.#answer.from ? this.#answer : null;
  }

  get blunder() {
    const { at, steps } = this.session;
    return this.#blunder?.steps === steps && this.#blunder.at === at
      ? { step: steps[at], better: this.#blunder.better }
      : null;
  }

  toggleHints() {
    this.wantsHints = !this.wantsHints;
    if (this.session.playing) return this.player.stopAt(this.session.at);
    this.#advised = null;
    this.hints = null;
    this.session.changed();
  }

  showBlunder() {
    if (!this.review?.lost_by) return;
    this.#blunder = { at: this.review.lost_by - 1, steps: this.session.steps, better: this.review.better };
    return this.player.stopAt(this.#blunder.at);
  }

  /** Starts a solve, or makes the one that is running give the best it has. */
  async toggleSolve() {
    const { session } = this;
    if (this.solving) return call("stop", { id: this.solving.id }).catch((error) => session.report(error));
    if (session.playing) await this.player.stopAt(session.at);
    const solving = (this.solving = {
      id: crypto.randomUUID(),
      progress: /** @type {Progress | null} */ (null),
    });
    session.trouble = "";
    session.changed();
    try {
      const fields = {
        ...this.#fields(Number(input("time").value)),
        id: solving.id,
        shortest: input("shortest").checked,
      };
      /** @type {Solution} */
      const solution = await call(`${session.game.id}/solve`, fields, session.signal, (progress) => {
        solving.progress = progress;
        session.changed();
      });
      const [from, steps] = [session.at, solution.jumps ?? solution.swaps ?? []];
      if (steps.length > 0) await session.follow(steps, 0);
      this.#answer = { from, steps: session.steps, solution };
      if (steps.length > 0) this.player.present();
    } catch (error) {
      session.report(error);
    }
    this.solving = null;
    session.changed();
  }

  /** @param {number} seconds */
  #fields(seconds) {
    return { ...this.session.fields(), time: Math.min(seconds, this.mostSeconds) };
  }

  async #advise() {
    const { session } = this;
    const { position, signal, game } = session;
    if (!position || position.won) return;
    if (this.wantsHints && position.legal.length > 0) {
      /** @type {{hints: (Hint & {jump?: Step, swap: Step})[]}} */
      const { hints } = await call(`${game.id}/hint`, this.#fields(HINT_SECONDS), signal);
      if (!this.wantsHints) return;
      this.hints = hints.map((hint) => ({ ...hint, step: hint.jump ?? hint.swap }));
      session.changed();
    }
    if (position.legal.length === 0 || this.hints?.every(({ wins }) => wins === false)) {
      const fields = this.#fields(Number(input("time").value));
      this.review =
        session.at === 0 ? { lost: true, lost_by: 0 } : await call(`${game.id}/review`, fields, signal);
      session.changed();
    }
  }
}
