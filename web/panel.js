// The counters, messages and controls around the board.

import { element, input, make, onClick, setText } from "./dom.js";
import { answerMessage, capital, counted, gameMessage, number, stepText } from "./words.js";

/** @import { Adviser } from "./adviser.js" */
/** @import { Player } from "./player.js" */
/** @import { Session } from "./session.js" */
/** @import { Hint } from "./types.js" */

const MOST_HINTS_LISTED = 60;

/**
 * @param {Session} session
 * @param {Hint} hint
 */
function hintItem(session, { step, wins, best_pegs_left: best }) {
  const verdict = make(
    "span",
    wins ? "✓ wins" : wins === null ? "? not known" : `✕ loses${best ? ` (${number(best)} pegs found)` : ""}`,
  );
  verdict.className = wins ? "wins" : wins === null ? "unknown" : "loses";
  const button = make("button", `${stepText(step)} `, verdict);
  const { position } = session;
  const point = () => session.dispatchEvent(new CustomEvent("point", { detail: step }));
  for (const name of ["focus", "pointerenter"]) button.addEventListener(name, point);
  button.addEventListener("click", () => {
    element("board").focus({ preventScroll: true });
    session.act(() => session.position === position && session.play(step));
  });
  return make("li", button);
}

/** @param {Session} session */
function showCounters({ game, puzzle, grid, at, steps, position, playing, piecesAtStart }) {
  document.body.dataset.game = game.id;
  document.title = `${puzzle.name} · clearboard`;
  for (const id of ["pegs", "xoxo"]) element(`game-${id}`).ariaPressed = String(id === game.id);
  setText("name", puzzle.name);
  setText("warning", puzzle.warning ?? "");
  setText("left-label", `${capital(game.piece)}s`);
  setText("left", number(grid.pieces));
  setText("steps-label", `${capital(game.step)}s`);
  setText("steps", number(at));
  setText("score-label", game.id === "pegs" ? "Score" : "Cleared");
  if (game.id === "xoxo") setText("score", `${Math.floor(100 * (1 - grid.pieces / (piecesAtStart || 1)))}%`);
  else if (position || playing) setText("score", String(position?.score ?? "–"));
  input("slider").max = String(steps.length);
  input("slider").value = String(at);
  input("slider").ariaValueText = `${at} of ${counted(steps.length, game.step)}`;
  // A button that is truly disabled would drop the focus, and miss a key that is pressed ahead of a reply.
  element("undo").ariaDisabled = element("restart").ariaDisabled = String(at === 0);
  element("redo").ariaDisabled = String(at === steps.length);
  element("play").ariaDisabled = String(steps.length === 0);
  input("slider").disabled = steps.length === 0;
  element("play").ariaLabel = element("play").title = playing ? "Pause" : "Play";
}

/**
 * @param {Session} session
 * @param {Adviser} adviser
 */
function showAdvice(session, adviser) {
  const message = gameMessage(session, adviser);
  if (message) {
    setText("headline", message.headline);
    setText("detail", message.detail);
    element("message").dataset.tone = message.tone;
  }
  const answer = answerMessage(session, adviser);
  element("answer").hidden = !answer;
  element("answer").dataset.tone = answer?.tone;
  setText("answer-headline", answer?.headline ?? "");
  setText("answer-detail", answer?.detail ?? "");
  const progress = adviser.solving?.progress;
  element("progress").hidden = !progress;
  if (progress) {
    const left = progress.left > 0 ? `${counted(progress.left, session.game.piece)} left, ` : "";
    setText("progress", `${left}${progress.seconds.toFixed(1)} s`);
  }
  element("blunder").hidden = !adviser.review?.lost_by || session.illegal !== null;
  element("hint").ariaPressed = String(adviser.wantsHints);
  setText("solve", adviser.solving ? "Stop" : "Solve");
}

/**
 * @param {Session} session
 * @param {Player} player
 * @param {Adviser} adviser
 */
export function connectPanel(session, player, adviser) {
  const actions = {
    restart: () => player.stopAt(0),
    undo: () => player.stopAt(session.at - 1),
    redo: () => player.stopAt(session.at + 1),
    play: () => player.toggle(),
    hint: () => adviser.toggleHints(),
    solve: () => void adviser.toggleSolve(),
  };
  for (const [id, action] of Object.entries(actions)) onClick(id, () => session.act(action));
  onClick("blunder", () => {
    element("board").focus({ preventScroll: true });
    return adviser.showBlunder();
  });
  element("slider").addEventListener("input", () => player.stopAt(Number(input("slider").value)));
  element("target").addEventListener("change", () =>
    session.act(() =>
      session.load({ ...session.puzzle, target: input("target").value }, session.allSteps, session.at),
    ),
  );
  session.addEventListener("load", () => (input("target").value = session.puzzle.target));

  /** @type {Hint[] | null} */
  let listed = null;
  session.addEventListener("change", () => {
    showCounters(session);
    showAdvice(session, adviser);
    if (listed === adviser.hints) return;
    listed = adviser.hints;
    const inOrder = [true, null, false].flatMap(
      (verdict) => listed?.filter(({ wins }) => wins === verdict) ?? [],
    );
    element("hints").replaceChildren(
      ...inOrder.slice(0, MOST_HINTS_LISTED).map((hint) => hintItem(session, hint)),
    );
  });
}
