// Keeps the game in the page's address, so that a reload or a bookmark loses nothing. docs/page.md gives the
// form, which every later release must go on reading.

import { faultText, openFile } from "./api.js";
import { LONGEST_DRAFT } from "./editor.js";
import { GAMES, readSteps, writeSteps } from "./games.js";
import { Grid } from "./grid.js";

/** @import { Session } from "./session.js" */

export const LONGEST_ADDRESS = 16_000;
/** Stands in for a game that is longer, and is kept in the tab's own storage. */
const IN_STORAGE = "#v=1&stored";
const LONGEST_STORED = 2_400_000;

/** @param {string} text */
const packed = (text) => text.trim().replaceAll("\n", "/").replaceAll(" ", "_");
/** @param {string | null} text */
const unpacked = (text) => (text ?? "").replaceAll("/", "\n").replaceAll("_", " ");

/** @param {Session} session */
export function addressOf({ puzzle, allSteps, at, draft, game }) {
  const fields = {
    v: 1,
    game: puzzle.game,
    name: encodeURIComponent(puzzle.name),
    target: puzzle.target === "any" && "any",
    board: packed(puzzle.board),
    steps: packed(writeSteps(allSteps)),
    at,
    draft: draft && packed(draft.toText(game.letters)),
  };
  return `#${Object.entries(fields)
    .flatMap(([key, value]) => (value ? [`${key}=${value}`] : []))
    .join("&")}`;
}

/** @param {Session} session */
export async function loadAddress(session) {
  if (location.hash.length < 2) return;
  // The storage has the game of one entry in the history: a long one, or a last change that the address missed.
  const stored =
    history.state !== null &&
    sessionStorage.getItem("entry") === history.state &&
    sessionStorage.getItem("game");
  const address = stored || (location.hash !== IN_STORAGE && location.hash);
  if (!address) throw new Error("That game was too long for the address. Open its file again.");
  const fields = new URLSearchParams(address.slice(1));
  if (fields.get("v") !== "1")
    throw new Error("This address is not a game, or comes from a newer clearboard.");
  const game = fields.get("game") === "xoxo" ? "xoxo" : "pegs";
  const { kind, board, error } = await openFile(unpacked(fields.get("board")), { game });
  if (kind !== game || !board)
    throw new Error(`The board in this address is damaged. ${error ? faultText(error) : ""}`);
  const target = fields.get("target") === "any" ? "any" : "centre";
  const rows = unpacked(fields.get("draft")).split("\n");
  const fits = rows[0] && Math.max(rows.length, rows[0].length) <= LONGEST_DRAFT;
  await session.load(
    { game, board, name: fields.get("name") ?? "Board", target },
    readSteps(unpacked(fields.get("steps"))),
    Math.floor(Number(fields.get("at"))) || 0,
    fits ? Grid.fromRows(rows, GAMES[game].letters) : null,
  );
}

/** @param {Session} session */
export function connectAddress(session) {
  function write() {
    const short = session.puzzle.board.length + 6 * session.steps.length <= LONGEST_STORED;
    const address = short ? addressOf(session) : "";
    const fits = short && address.length <= LONGEST_ADDRESS;
    const entry = history.state ?? crypto.randomUUID();
    history.replaceState(entry, "", fits ? address : IN_STORAGE);
    try {
      sessionStorage.removeItem("game");
      sessionStorage.setItem("entry", entry);
      sessionStorage.setItem("game", address);
    } catch {
      // The storage is full or switched off, and a reload will say that the game was too long.
    }
  }
  // Browsers allow only so many changes of address a second, and a long one takes time to write. A change
  // that comes too soon waits, at the latest until the page is left.
  let [timer, written, travelling] = [0, -Infinity, false];
  const flush = () => {
    clearTimeout(timer);
    [timer, written] = [0, performance.now()];
    write();
  };
  session.addEventListener("change", () => {
    if (session.trouble || travelling) return;
    clearTimeout(timer);
    const busy = session.playing || session.steps.length > 2000 || performance.now() - written < 60;
    if (busy) timer = setTimeout(flush, session.playing ? 1500 : 60);
    else flush();
  });
  addEventListener("pagehide", () => timer && flush());
  session.addEventListener("leave", () => {
    if (travelling) return;
    if (timer) flush();
    history.pushState(null, "");
  });
  addEventListener("popstate", () => {
    clearTimeout(timer);
    [timer, travelling] = [0, true];
    session.act(() => loadAddress(session).finally(() => (travelling = false)));
  });
  if (location.hash.length < 2) flush();
}
