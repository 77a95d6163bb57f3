// Which part of the board the canvas shows. A cell's middle lies at its own row and column.

import { Grid } from "./grid.js";

/** @import { Cell } from "./types.js" */

const LARGEST_CELL = 104;
const MARGIN = 0.3;

export class Camera {
  width = 1;
  height = 1;
  /** Pixels for each cell. */
  scale = 1;
  /** @type {Cell} */
  middle = [1, 1];
  /** The user has not moved it, so it follows the size of the window. */
  fitted = true;
  #grid = new Grid(1, 1);
  #extent = this.#grid.extent();

  /**
   * @param {Grid} grid
   * @param {[Cell, Cell]} extent
   */
  show(grid, extent = grid.extent()) {
    this.#grid = grid;
    this.#extent = extent;
    this.fit();
  }

  fit() {
    const [[top, left], [bottom, right]] = this.#extent;
    this.scale = this.#scaleFor(bottom - top + 1, right - left + 1);
    this.middle = [(top + bottom) / 2, (left + right) / 2];
    this.fitted = true;
  }

  /** The whole board is in sight, at a size for fingers. */
  get roomy() {
    return (
      this.fitted && this.scale >= 30 && this.scale === this.#scaleFor(this.#grid.rows, this.#grid.columns)
    );
  }

  /** @param {number} column */
  x(column) {
    return (column - this.middle[1]) * this.scale + this.width / 2;
  }

  /** @param {number} row */
  y(row) {
    return (row - this.middle[0]) * this.scale + this.height / 2;
  }

  /**
   * Between cells too.
   * @param {number} x
   * @param {number} y
   * @returns {Cell}
   */
  placeAt(x, y) {
    return [
      this.middle[0] + (y - this.height / 2) / this.scale,
      this.middle[1] + (x - this.width / 2) / this.scale,
    ];
  }

  /** The corners of the cells in sight. */
  visible() {
    const [[top, left], [bottom, right]] = [this.placeAt(0, 0), this.placeAt(this.width, this.height)];
    return {
      top: Math.max(Math.floor(top), 1),
      left: Math.max(Math.floor(left), 1),
      bottom: Math.min(Math.ceil(bottom), this.#grid.rows),
      right: Math.min(Math.ceil(right), this.#grid.columns),
    };
  }

  /**
   * In pixels. The board cannot be pushed out of sight.
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    /** @type {(place: number, cells: number, pixels: number) => number} */
    const kept = (place, cells, pixels) => {
      const slack = Math.max(cells / 2 + MARGIN - pixels / this.scale / 2, 0);
      return Math.min(Math.max(place, (cells + 1) / 2 - slack), (cells + 1) / 2 + slack);
    };
    this.middle = [
      kept(this.middle[0] - down / this.scale, this.#grid.rows, this.height),
      kept(this.middle[1] - right / this.scale, this.#grid.columns, this.width),
    ];
    const whole = this.#scaleFor(this.#grid.rows, this.#grid.columns);
    this.fitted = this.scale === whole;
  }

  /**
   * Keeps the place under (x, y) where it is.
   * @param {number} factor
   */
  zoom(factor, x = this.width / 2, y = this.height / 2) {
    const [row, column] = this.placeAt(x, y);
    this.scale = Math.min(
      Math.max(this.scale * factor, this.#scaleFor(this.#grid.rows, this.#grid.columns)),
      LARGEST_CELL,
    );
    this.pan(x - this.x(column), y - this.y(row));
  }

  /** @param {Cell} cell */
  reveal([row, column]) {
    /** @type {(place: number, size: number) => number} */
    const gap = (place, size) => Math.min(Math.max(place, this.scale), size - this.scale) - place;
    this.pan(gap(this.x(column), this.width), gap(this.y(row), this.height));
  }

  /**
   * @param {number} rows
   * @param {number} columns
   */
  #scaleFor(rows, columns) {
    return Math.min(this.height / (rows + 2 * MARGIN), this.width / (columns + 2 * MARGIN), LARGEST_CELL);
  }
}
