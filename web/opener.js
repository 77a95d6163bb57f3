// Boards and answers that are chosen, typed, pasted or dropped. The server reads them.

import { faultText, openFile } from "./api.js";
import { causeOf, dialog, element, input, onClick, setText } from "./dom.js";
import { readSteps } from "./games.js";
import { number } from "./words.js";

/** @import { Player } from "./player.js" */
/** @import { Session } from "./session.js" */
/** @import { Opened } from "./types.js" */

export class Opener {
  /**
   * @param {Session} session
   * @param {Player} player
   * @param {number} mostBytes
   */
  constructor(session, player, mostBytes) {
    this.session = session;
    this.player = player;
    this.mostBytes = mostBytes;
    /** @param {string} text */
    const typed = (text) => this.#open([new File([text], "Pasted text")]);
    onClick("open", () => {
      setText("open-error", "");
      dialog("open").showModal();
    });
    onClick("open-text", () => typed(input("text").value));
    element("file").addEventListener("change", () => {
      this.#open([...(input("file").files ?? [])]);
      input("file").value = "";
    });
    document.addEventListener("paste", ({ target, clipboardData }) => {
      if (!clipboardData || target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)
        return;
      if (clipboardData.files.length > 0) this.#open([...clipboardData.files]);
      else typed(clipboardData.getData("text"));
    });
    for (const name of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
      document.addEventListener(name, (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        document.body.classList.toggle("dropping", name === "dragover");
        if (name === "drop") this.#open([...event.dataTransfer.files]);
      });
    }
    element("index").addEventListener(
      "change",
      () => input("index").reportValidity() && session.act(() => this.#pick()),
    );
    session.addEventListener("load", () => {
      const { source } = session.puzzle;
      element("pick").hidden = !source;
      Object.assign(input("index"), { value: source?.index, max: source?.count });
      setText("count", `of ${number(source?.count ?? 1)}`);
    });
  }

  /**
   * A board and its answer may come together, in either order.
   * @param {File[]} files
   */
  #open(files) {
    const symbols = input("symbols").value;
    return this.session.act(async () => {
      try {
        const read = await Promise.all(files.map((file) => this.#read(file, symbols, 1)));
        const [board, answer] = [
          read.findLastIndex(({ count }) => count),
          read.findLastIndex(({ count }) => !count),
        ];
        if (board >= 0) await this.#take(read[board], files[board].name, files[board], symbols, 1);
        if (answer >= 0) await this.#watch(files[answer], symbols);
        dialog("open").close();
      } catch (error) {
        if (!dialog("open").open) throw error;
        setText("open-error", causeOf(error));
      }
    });
  }

  /**
   * @param {Blob} file
   * @param {string} symbols
   * @param {number} index
   */
  async #read(file, symbols, index) {
    if (file.size > this.mostBytes)
      throw new Error(
        `The page takes files up to ${this.mostBytes / 2 ** 20} MB; use the command line for more.`,
      );
    return openFile(file, { game: this.session.game.id, symbols, index: String(index) });
  }

  /**
   * @param {File} file
   * @param {string} symbols
   */
  async #watch(file, symbols) {
    const { puzzle } = this.session;
    const { steps, error } = await this.#read(file, symbols, puzzle.source?.index ?? 1);
    if (error) throw new Error(`${file.name}: ${faultText(error)}`);
    await this.session.load(puzzle, readSteps(steps ?? ""));
    this.player.present();
  }

  /**
   * @param {Opened} opened
   * @param {string} name
   * @param {Blob} file
   * @param {string} symbols
   * @param {number} index
   */
  async #take({ kind, board, target = "centre", count = 1, warning, error }, name, file, symbols, index) {
    if (error) throw new Error(`${name}: ${faultText(error)}`);
    if (board && (kind === "pegs" || kind === "xoxo"))
      await this.session.load({
        game: kind,
        board,
        name,
        target,
        warning,
        source: count > 1 ? { file, symbols, index, count } : undefined,
      });
  }

  async #pick() {
    const { source, name } = this.session.puzzle;
    const index = input("index").valueAsNumber;
    if (source && index)
      await this.#take(
        await this.#read(source.file, source.symbols, index),
        name,
        source.file,
        source.symbols,
        index,
      );
  }
}
