// New puzzles: the traditional boards and the generators, and the switch between the two games.

import { call } from "./api.js";
import { Camera } from "./camera.js";
import { causeOf, dialog, element, input, make, onClick, setText } from "./dom.js";
import { GAMES } from "./games.js";
import { Painter, SMALLEST_SHAPE } from "./painter.js";
import { capital } from "./words.js";

/** @import { Grid } from "./grid.js" */
/** @import { Session } from "./session.js" */
/** @import { Puzzle, Status, Step } from "./types.js" */

const randomSeed = () => Math.floor(Math.random() * 1e6);

/**
 * @param {Status["traditional"][number]} entry
 * @returns {Puzzle}
 */
export const traditional = ({ name, board }) => ({
  game: "pegs",
  board,
  name: capital(name.replace("-", " ")),
  target: "centre",
});

/**
 * @param {Puzzle["game"]} game
 * @param {Record<string, string | number>} recipe
 * @param {AbortSignal} [signal]
 * @returns {Promise<Puzzle>}
 */
async function generate(game, recipe, signal) {
  const { board } = await call(`${game}/generate`, recipe, signal);
  const kind =
    game === "pegs"
      ? `${recipe.shape} ${recipe.size}`
      : `${recipe.difficulty} ${recipe.rows}×${recipe.columns}`;
  return { game, board, name: `${capital(kind)}, seed ${recipe.seed}`, target: "centre" };
}

/** @param {Puzzle} puzzle */
function thumbnail({ board }) {
  const [canvas, camera, grid] = [make("canvas"), new Camera(), GAMES.pegs.read(board)];
  camera.width = camera.height = 2 * SMALLEST_SHAPE * grid.rows;
  camera.show(grid);
  new Painter(canvas, camera).board(grid, true, () => false);
  return canvas;
}

/** @param {Session} session */
function connectRecipe(session) {
  const form = /** @type {HTMLFormElement} */ (element("recipe"));
  /** @param {string} name */
  const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
  field("shape").addEventListener("change", () => {
    const open = ["blob", "snake", "trail", "tree", "fan", "cast"].includes(field("shape").value);
    setText("size-label", open ? "Pegs" : "Side");
    field("size").max = open ? "100000" : "1001";
    field("density").disabled = open;
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const given = [...new FormData(form)].filter(([, value]) => value !== "");
    const recipe = Object.fromEntries(
      given.map(([name, value]) => [name, isNaN(+value) ? String(value) : +value]),
    );
    const stop = new AbortController();
    dialog("new").addEventListener("close", () => stop.abort(), { once: true });
    input("generate").disabled = true;
    setText("recipe-error", "");
    try {
      await session.load(await generate(session.game.id, { seed: randomSeed(), ...recipe }, stop.signal));
      dialog("new").close();
    } catch (error) {
      if (!stop.signal.aborted) setText("recipe-error", causeOf(error));
    }
    input("generate").disabled = false;
  });
}

/**
 * Each game keeps its place while the other is played.
 * @param {Session} session
 * @param {Puzzle} firstPegs
 */
function connectSwitch(session, firstPegs) {
  /** @type {Map<string, [Puzzle, Step[], number, Grid | null]>} */
  const kept = new Map();
  session.addEventListener("change", () =>
    kept.set(session.game.id, [session.puzzle, session.allSteps, session.at, session.draft]),
  );
  for (const { id } of Object.values(GAMES)) {
    const first = async () =>
      id === "pegs"
        ? firstPegs
        : generate(id, { rows: 5, columns: 6, difficulty: "easy", seed: randomSeed() });
    const change = async () => {
      const [puzzle, steps, at, draft] = kept.get(id) ?? [await first(), [], 0, null];
      if (id !== session.game.id) await session.load(puzzle, steps, at, draft);
    };
    onClick(`game-${id}`, () => session.act(change));
  }
}

/**
 * @param {Session} session
 * @param {Status} status
 */
export function connectGallery(session, status) {
  const puzzles = status.traditional.map(traditional);
  onClick("new", () => {
    const buttons = puzzles.map((puzzle) => {
      const button = make("button", thumbnail(puzzle), puzzle.name);
      button.addEventListener("click", () => {
        dialog("new").close();
        session.act(() => session.load(puzzle));
      });
      return button;
    });
    element("gallery").replaceChildren(...buttons);
    for (const set of document.querySelectorAll("fieldset"))
      set.disabled = set.dataset.game !== session.game.id;
    setText("recipe-error", "");
    dialog("new").showModal();
  });
  connectRecipe(session);
  connectSwitch(session, puzzles[0]);
}
