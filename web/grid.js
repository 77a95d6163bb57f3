// The cells of a board, in square chunks, so that a huge board costs memory only where its pieces are.

/** @import { Cell } from "./types.js" */

export const EMPTY = 0;
/** A peg, or an X. */
export const FIRST = 1;
/** An O. */
export const SECOND = 2;
export const WALL = 3;

export const CHUNK = 32;
const MOST_CHUNKS = 200_000;

/** @param {number} value */
export const isPiece = (value) => value === FIRST || value === SECOND;

/**
 * @param {Cell | [number, number, string] | null} a
 * @param {Cell | null} b
 */
export const sameCell = (a, b) => a !== null && b !== null && a[0] === b[0] && a[1] === b[1];

export class Grid {
  /** @type {Map<number, {top: number, left: number, cells: Uint8Array}>} */
  chunks = new Map();
  pieces = 0;

  /**
   * @param {number} rows
   * @param {number} columns
   */
  constructor(rows, columns) {
    this.rows = rows;
    this.columns = columns;
  }

  /**
   * @param {string[]} rows
   * @param {string} letters The letter of each value.
   */
  static fromRows(rows, letters) {
    const grid = new Grid(rows.length, rows[0].length);
    rows.forEach((text, row) => {
      for (let column = 0; column < grid.columns; ++column) {
        const value = letters.indexOf(text[column]);
        if (value > EMPTY) grid.set([row + 1, column + 1], value);
      }
    });
    return grid;
  }

  /** @param {string} letters */
  toText(letters) {
    let text = "";
    for (let row = 1; row <= this.rows; ++row, text += "\n")
      for (let column = 1; column <= this.columns; ++column) text += letters[this.get([row, column])];
    return text;
  }

  /** @param {Cell} cell */
  has([row, column]) {
    return row >= 1 && column >= 1 && row <= this.rows && column <= this.columns;
  }

  /**
   * A wall, off the board.
   * @param {Cell} cell
   */
  get(cell) {
    return this.has(cell) ? (this.chunks.get(keyOf(cell))?.cells[placeOf(cell)] ?? EMPTY) : WALL;
  }

  /**
   * @param {Cell} cell
   * @param {number} value
   */
  set(cell, value) {
    let chunk = this.chunks.get(keyOf(cell));
    if (!chunk) {
      if (this.chunks.size >= MOST_CHUNKS)
        throw new Error("The pegs are too scattered to draw; use the command line.");
      chunk = { top: cell[0] & -CHUNK, left: cell[1] & -CHUNK, cells: new Uint8Array(CHUNK * CHUNK) };
      this.chunks.set(keyOf(cell), chunk);
    }
    this.pieces += Number(isPiece(value)) - Number(isPiece(chunk.cells[placeOf(cell)]));
    chunk.cells[placeOf(cell)] = value;
  }

  /**
   * The corners of what is worth showing: a small board whole, and of a large one the part around the pieces.
   * @returns {[Cell, Cell]}
   */
  extent() {
    if (Math.max(this.rows, this.columns) <= 25 || this.pieces === 0)
      return [
        [1, 1],
        [this.rows, this.columns],
      ];
    let [low, high, first, last] = [Infinity, 0, Infinity, 0];
    for (const { top, left, cells } of this.chunks.values()) {
      for (let place = 0; place < cells.length; ++place) {
        if (!isPiece(cells[place])) continue;
        const [row, column] = [top + Math.floor(place / CHUNK), left + (place % CHUNK)];
        [low, high] = [Math.min(low, row), Math.max(high, row)];
        [first, last] = [Math.min(first, column), Math.max(last, column)];
      }
    }
    return [
      [Math.max(low - 3, 1), Math.max(first - 3, 1)],
      [Math.min(high + 3, this.rows), Math.min(last + 3, this.columns)],
    ];
  }
}

/**
 * Sides are below 2^31, so this is exact.
 * @param {Cell} cell
 */
const keyOf = (cell) => (cell[0] >>> 5) * 2 ** 26 + (cell[1] >>> 5);
/** @param {Cell} cell */
const placeOf = (cell) => (cell[0] % CHUNK) * CHUNK + (cell[1] % CHUNK);
