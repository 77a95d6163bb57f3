// Plays the rest of the line, at the chosen speed.

import { input, prefersStillness } from "./dom.js";

/** @import { Session } from "./session.js" */

export class Player {
  #frame = 0;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  /** In steps a second. */
  get speed() {
    return Number(input("speed").value);
  }

  /** Starts a new answer at a speed that ends it in half a minute, unless the user wants no motion. */
  present() {
    const left = this.session.steps.length - this.session.at;
    input("speed").value = String(
      [2, 5, 20, 100, 1000, 10_000].find((speed) => left <= 30 * speed) ?? 100_000,
    );
    if (left > 0 && !prefersStillness()) this.play();
  }

  play() {
    const { session } = this;
    if (session.steps.length === 0) return;
    session.playing = true;
    session.seek(session.at < session.steps.length ? session.at : 0);
    let [owed, before] = [0.6, performance.now()];
    /** @param {number} now */
    const frame = (now) => {
      if (!session.playing) return;
      // A hidden tab gets no frames, and should not leap ahead on its return.
      owed += (Math.min(Math.max(now - before, 0), 100) / 1000) * this.speed;
      before = now;
      const due = Math.floor(owed);
      owed -= due;
      session.playing = session.at + due < session.steps.length;
      if (due > 0) session.seek(session.at + due);
      this.#frame = requestAnimationFrame(frame);
    };
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(frame);
  }

  /** @param {number} place */
  stopAt(place) {
    this.session.playing = false;
    return this.session.seek(place);
  }

  toggle() {
    return this.session.playing ? this.stopAt(this.session.at) : this.play();
  }
}
