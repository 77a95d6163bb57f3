// What the page says about the game.

import { DIRECTIONS } from "./games.js";

/** @import { Adviser } from "./adviser.js" */
/** @import { Session } from "./session.js" */
/** @import { Position, Solution, Step } from "./types.js" */
/** @typedef {{headline: string, detail: string, tone?: "good" | "bad"}} Message */

/** @param {number} count */
export const number = (count) => count.toLocaleString("en");
/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
/** @param {Step} step */
export const stepText = ([row, column, direction]) => `(${row}, ${column}) ${DIRECTIONS[direction].word}`;

/**
 * @param {Session} session
 * @param {Adviser} adviser
 */
function reviewText({ game, steps }, { review }) {
  if (!review) return "Looking for where it went wrong…";
  if (!review.lost) return "";
  if (!review.lost_by) return "This board could not be won from the start.";
  const step = `${game.step} ${number(review.lost_by)}, ${stepText(steps[review.lost_by - 1])}`;
  return review.exact ? `The game was lost at ${step}.` : `The game was lost by ${step}, or perhaps sooner.`;
}

/** @param {Session} session */
function goalText({ game, aim, puzzle }) {
  if (game.id === "xoxo")
    return "Swap two tiles to make a line of three, and clear them all. Marks show the legal swaps.";
  if (aim !== "any") return "Jump a peg over another to remove it. Leave one, on the marked hole.";
  return `Jump a peg over another to remove it. Leave one${puzzle.target === "any" ? ", anywhere" : ", anywhere: on this board it cannot be at the centre, so the best score is 90"}.`;
}

/**
 * @param {Session} session
 * @param {Adviser} adviser
 * @param {Position} position
 * @returns {Message}
 */
function positionMessage(session, adviser, position) {
  const { game, at } = session;
  const score = position.score === undefined ? "" : `, for a score of ${position.score}`;
  if (position.won) {
    const result = game.id === "pegs" ? "One peg is left" : "The board is clear";
    return {
      headline: "Solved!",
      detail: `${result} after ${counted(at, game.step)}${score}.`,
      tone: "good",
    };
  }
  if (position.legal.length === 0) {
    const headline =
      position.left === 1 && game.id === "pegs"
        ? "One peg, but off the target"
        : `Stuck: no ${game.step} is left`;
    return {
      headline,
      detail: `You end with ${counted(position.left, game.piece)}${score}. ${reviewText(session, adviser)}`,
      tone: "bad",
    };
  }
  const { blunder, hints } = adviser;
  if (blunder) {
    const better = blunder.better
      ? ` ${capital(game.step)} ${stepText(blunder.better)} would still win.`
      : "";
    return {
      headline: "The losing move",
      detail: `You played ${stepText(blunder.step)} here.${better}`,
      tone: "bad",
    };
  }
  if (!hints)
    return { headline: adviser.wantsHints ? "Finding hints…" : "Your move", detail: goalText(session) };
  const [winning, unknown] = [true, null].map(
    (verdict) => hints.filter(({ wins }) => wins === verdict).length,
  );
  if (winning + unknown === 0)
    return { headline: "This game cannot be won", detail: reviewText(session, adviser), tone: "bad" };
  const detail = unknown > 0 ? `${number(unknown)} could not be decided in time.` : goalText(session);
  if (winning === 0) return { headline: "No win is known yet", detail };
  return {
    headline: `Winning ${game.step}s: ${number(winning)} of ${number(hints.length)}`,
    detail,
  };
}

/**
 * Null while the server is judging the position: the last message may stand for that moment.
 * @param {Session} session
 * @param {Adviser} adviser
 * @returns {Message | null}
 */
export function gameMessage(session, adviser) {
  if (session.trouble) return { headline: "That did not work", detail: session.trouble, tone: "bad" };
  if (adviser.solving) return { headline: "Solving…", detail: "" };
  if (session.playing) return { headline: "Playing", detail: "Pause to step through it, or to take over." };
  if (session.illegal && session.at === session.steps.length)
    return {
      headline: "The answer stops here",
      detail: `Its next ${session.game.step} is marked on the board.`,
      tone: "bad",
    };
  return session.position && positionMessage(session, adviser, session.position);
}

/**
 * @param {Solution} solution
 * @returns {Message}
 */
function solutionMessage({
  solvable,
  swaps,
  jumps = [],
  pegs_left = 0,
  moves = 0,
  score,
  optimal,
  shortest,
  proof,
}) {
  if (swaps && solvable)
    return {
      headline: "Solvable",
      detail: `${counted(swaps.length, "swap")} will clear the board.`,
      tone: "good",
    };
  if (swaps && solvable === false)
    return { headline: "Proved impossible", detail: "No order of swaps clears the board.", tone: "bad" };
  if (swaps) return { headline: "Undecided", detail: "The search ended early. A longer search may tell." };
  const length = `${counted(jumps.length, "jump")} in ${counted(moves, "move")}${shortest ? ", the fewest there can be" : ""}.`;
  const result = `${counted(pegs_left, "peg")}, score ${score}`;
  return optimal
    ? { headline: `Best possible: ${result}`, detail: `${proof} ${length}`, tone: "good" }
    : {
        headline: `Best found: ${result}`,
        detail: `It is not proved best, so a longer search may beat it. ${length}`,
      };
}

/**
 * About the whole line on the table, if that is an answer.
 * @param {Session} session
 * @param {Adviser} adviser
 * @returns {Message | null}
 */
export function answerMessage({ illegal, steps, game }, { answer }) {
  if (answer) {
    const message = solutionMessage(answer.solution);
    return answer.from === 0
      ? message
      : { ...message, detail: `After your ${counted(answer.from, game.step)}: ${message.detail}` };
  }
  if (!illegal) return null;
  return {
    headline: `${capital(game.step)} ${number(steps.length + 1)} is illegal`,
    detail: `${stepText(illegal.step)}: ${illegal.cause}.`,
    tone: "bad",
  };
}
