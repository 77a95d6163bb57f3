// The shapes of what the server sends, which docs/page.md describes, and of what the modules share.

/** @typedef {[number, number]} Cell Row and column, from 1. */
/** @typedef {"U" | "D" | "L" | "R"} Direction */
/** @typedef {[number, number, Direction]} Step A jump or a swap. */

/**
 * What a step does to the cells: some pieces move, and then some go.
 * @typedef {object} Turn
 * @property {{from: Cell, to: Cell, piece: number}[]} movers
 * @property {{cell: Cell, piece: number}[]} gone
 */

/**
 * @typedef {object} Position
 * @property {number} played
 * @property {string | null} fault
 * @property {number} left
 * @property {boolean} won
 * @property {Step[]} legal
 * @property {number} [score]
 * @property {Cell | "any" | null} [target]
 * @property {number[]} [emptied_by]
 */

/** @typedef {{step: Step, wins: boolean | null, best_pegs_left?: number}} Hint */
/** @typedef {{lost: boolean | null, lost_by?: number, exact?: boolean, better?: Step}} Review */
/** @typedef {{seconds: number, left: number, best_score: number}} Progress */
/** @typedef {{line: number, cause: string}} Fault */

/**
 * @typedef {object} Solution
 * @property {number} seconds
 * @property {Step[]} [jumps]
 * @property {number} [score]
 * @property {number} [pegs_left]
 * @property {number} [moves]
 * @property {boolean} [optimal]
 * @property {boolean} [shortest]
 * @property {string | null} [proof]
 * @property {Step[]} [swaps]
 * @property {boolean | null} [solvable]
 */

/**
 * @typedef {object} Opened
 * @property {"pegs" | "xoxo" | "steps"} [kind]
 * @property {string} [board]
 * @property {string} [target]
 * @property {number} [count]
 * @property {string} [steps]
 * @property {string} [warning]
 * @property {Fault} [error]
 */

/** @typedef {{most_seconds: number, most_body_bytes: number, traditional: {name: string, board: string}[]}} Status */

/**
 * @typedef {object} Puzzle
 * @property {"pegs" | "xoxo"} game
 * @property {string} board In the plain form that the server writes.
 * @property {string} name
 * @property {string} target
 * @property {string} [warning] From reading its file.
 * @property {{file: Blob, symbols: string, index: number, count: number}} [source] A file of several boards.
 */

export {};
