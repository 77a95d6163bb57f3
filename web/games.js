// What differs between the two games on the page. Neither decides what is legal: the server does.

import { EMPTY, FIRST, Grid, SECOND, WALL, sameCell } from "./grid.js";

/** @import { Cell, Direction, Position, Step, Turn } from "./types.js" */

/**
 * @typedef {object} Game
 * @property {"pegs" | "xoxo"} id
 * @property {string} piece The word for one.
 * @property {string} step The word for one.
 * @property {string} letters Of each value of a cell, in a drawing.
 * @property {string[]} values The name of each.
 * @property {number[]} brushes
 * @property {number} reach How many cells a piece moves.
 * @property {(board: string) => Grid} read
 * @property {(board: string, steps: Step[], end: Position) => (index: number) => Turn} turns
 */

/** @type {Record<Direction, {rows: number, columns: number, word: string}>} */
export const DIRECTIONS = {
  U: { rows: -1, columns: 0, word: "up" },
  D: { rows: 1, columns: 0, word: "down" },
  L: { rows: 0, columns: -1, word: "left" },
  R: { rows: 0, columns: 1, word: "right" },
};

/**
 * @param {Step} step
 * @param {number} distance
 * @returns {Cell}
 */
export function along([row, column, direction], distance) {
  return [row + DIRECTIONS[direction].rows * distance, column + DIRECTIONS[direction].columns * distance];
}

/** @param {Step[]} steps */
export const writeSteps = (steps) => steps.map(([row, column, way]) => `${row} ${column} ${way}\n`).join("");

/**
 * Of the plain form only.
 * @param {string} text
 * @returns {Step[]}
 */
export const readSteps = (text) =>
  Array.from(text.matchAll(/(-?\d+) (-?\d+) ([UDLR])/g), ([, row, column, way]) => [
    +row,
    +column,
    /** @type {Direction} */ (way),
  ]);

/**
 * The legal steps of the piece on a cell, with where each takes it. A swap belongs to both of its tiles.
 * @param {Game} game
 * @param {Step[]} legal
 * @param {Cell | null} cell
 */
export function optionsOf(game, legal, cell) {
  return legal.flatMap((step) => {
    const end = along(step, game.reach);
    if (sameCell(step, cell)) return [{ step, to: end }];
    return game.id === "xoxo" && sameCell(end, cell) ? [{ step, to: along(step, 0) }] : [];
  });
}

/**
 * @param {Grid} grid
 * @param {Turn} turn
 * @param {boolean} forward
 */
export function applyTurn(grid, { movers, gone }, forward) {
  if (!forward) for (const { cell, piece } of gone) grid.set(cell, piece);
  for (const { from, to } of movers) grid.set(forward ? from : to, EMPTY);
  for (const { from, to, piece } of movers) grid.set(forward ? to : from, piece);
  if (forward) for (const { cell } of gone) grid.set(cell, EMPTY);
}

/** @type {Game} */
const pegs = {
  id: "pegs",
  piece: "peg",
  step: "jump",
  letters: "oy?x",
  values: ["hole", "peg", "", "wall"],
  brushes: [FIRST, EMPTY, WALL],
  reach: 2,
  read(board) {
    const lines = board.trim().split("\n");
    if (!/^\d/.test(board)) return Grid.fromRows(lines, this.letters);
    const [, columns, cells] = /^(\d+)x\d+:(.*)/.exec(board) ?? [];
    if (cells) return Grid.fromRows(cells.match(new RegExp(`.{${columns}}`, "g")) ?? [], "HP?O");
    if (lines[1] === "0") return Grid.fromRows(lines.slice(2), this.letters);
    const grid = new Grid(+lines[0], +lines[0]);
    for (const line of lines.slice(2)) grid.set(/** @type {Cell} */ (line.split(" ").map(Number)), FIRST);
    return grid;
  },
  turns: (_board, steps) => (index) => ({
    movers: [{ from: along(steps[index], 0), to: along(steps[index], 2), piece: FIRST }],
    gone: [{ cell: along(steps[index], 1), piece: FIRST }],
  }),
};

/** @type {Game} */
const xoxo = {
  id: "xoxo",
  piece: "tile",
  step: "swap",
  letters: ".XO",
  values: ["blank", "X", "O"],
  brushes: [FIRST, SECOND, EMPTY],
  reach: 1,
  read(board) {
    return Grid.fromRows(board.trim().split("\n"), this.letters);
  },
  turns(board, steps, end) {
    const grid = this.read(board);
    /** @type {Cell[][]} */
    const emptied = steps.map(() => []);
    end.emptied_by?.forEach((swap, place) =>
      emptied[swap - 1]?.push([Math.floor(place / grid.columns) + 1, (place % grid.columns) + 1]),
    );
    const turns = steps.map((step, index) => {
      const [a, b] = [along(step, 0), along(step, 1)];
      const movers = [
        { from: a, to: b, piece: grid.get(a) },
        { from: b, to: a, piece: grid.get(b) },
      ];
      applyTurn(grid, { movers, gone: [] }, true);
      const gone = emptied[index].map((cell) => ({ cell, piece: grid.get(cell) }));
      return { movers, gone };
    });
    return (index) => turns[index];
  },
};

export const GAMES = { pegs, xoxo };
