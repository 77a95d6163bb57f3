// Saves the board and the answer in the forms that the command line reads.

import { LONGEST_ADDRESS, addressOf } from "./address.js";
import { contestAnswer } from "./api.js";
import { dialog, element, input, make, onClick, setText } from "./dom.js";
import { writeSteps } from "./games.js";
import { counted } from "./words.js";

/** @import { Session } from "./session.js" */

/**
 * @param {Session} session
 * @param {string} text
 * @param {string} ending
 */
function save({ puzzle }, text, ending) {
  const stem = puzzle.name
    .replace(/\.\w+$/, "")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_]+/gu, "-");
  const link = make("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = `${stem || "board"}.${ending}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {Session} session */
export function connectDownloads(session) {
  const pegs = () => session.game.id === "pegs";
  onClick("save", () => {
    setText("save-answer", `The answer: ${counted(session.steps.length, session.game.step)}`);
    input("save-answer").disabled = session.steps.length === 0;
    element("save-contest").hidden = pegs() || !session.puzzle.source;
    const fits = addressOf(session).length <= LONGEST_ADDRESS;
    setText(
      "save-note",
      fits
        ? "The page's address holds this game too, so a bookmark keeps it."
        : "This game is too long for the page's address, so a bookmark will not keep it.",
    );
    dialog("save").showModal();
  });
  onClick("save-board", () => save(session, session.puzzle.board, pegs() ? "in" : "txt"));
  onClick("save-answer", () => save(session, writeSteps(session.steps), pegs() ? "out" : "moves"));
  onClick("save-contest", () => {
    dialog("save").close();
    session.act(async () => save(session, await contestAnswer(session.puzzle.source?.file ?? ""), "out"));
  });
}
