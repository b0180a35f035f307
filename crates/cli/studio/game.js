// A game in progress, as a log of moves. Undo, redo and the saved form all replay that one log.

import { notify } from "./dom.js";
import { t } from "./words.js";

/** @typedef {import("./api.js").Marks} Marks */
/** @typedef {{place: string, value: number | null} | {place: string, notes: number[]}} Change */
/** @typedef {{version: number, moves: Change[][], position: number, seconds: number}} Saved */

/** The version of the saved form. Every later studio must open this one. */
const VERSION = 1;

export class Game {
  /** @type {Marks} */
  marks = {};
  /** @type {Record<string, number[]>} */
  notes = {};
  seconds = 0;
  /** @type {() => void} */
  onChange = () => {};
  /** @type {Change[][]} */
  #moves = [];
  /** How many of the moves are made. The rest can be redone. */
  #position = 0;
  #moveIsOpen = false;
  /** @type {string | undefined} */
  #storageKey;

  /** @param {string} puzzle The puzzle as `open` writes it. Its saved game is taken up, if there is one. */
  constructor(puzzle) {
    const key = `enpitsu:game:${puzzle}`;
    try {
      this.#restore(localStorage.getItem(key));
      this.#storageKey = key;
    } catch (error) {
      // What cannot be read is not written over.
      [this.#moves, this.#position] = [[], 0];
      this.#replay();
      notify(
        t("Progress on this puzzle is not saved: {cause}", { cause: error instanceof Error ? error.message : error }),
      );
    }
  }

  /** @param {string | null} text */
  #restore(text) {
    if (text === null) return;
    const saved = /** @type {Saved} */ (JSON.parse(text));
    if (saved.version !== VERSION)
      throw new Error(t("it has a saved game from a newer studio, which is left as it is."));
    this.#moves = saved.moves;
    this.#position = saved.position;
    this.seconds = saved.seconds;
    this.#replay();
  }

  save() {
    if (!this.#storageKey || !this.#moves.length) return;
    /** @type {Saved} */
    const saved = { version: VERSION, moves: this.#moves, position: this.#position, seconds: this.seconds };
    try {
      localStorage.setItem(this.#storageKey, JSON.stringify(saved));
    } catch {
      notify(t("Progress is not saved: the browser's storage is full or turned off."));
    }
  }

  get canUndo() {
    return this.#position > 0;
  }

  get canRedo() {
    return this.#position < this.#moves.length;
  }

  /**
   * Adds changes to the move in hand, which one undo takes back as a whole.
   * @param {...Change} changes
   */
  add(...changes) {
    if (!changes.length) return;
    if (!this.#moveIsOpen) this.#moves.splice(this.#position++, Infinity, []);
    this.#moveIsOpen = true;
    for (const change of changes) {
      this.#moves[this.#position - 1].push(change);
      this.#apply(change);
    }
    this.onChange();
  }

  endMove() {
    this.#moveIsOpen = false;
    this.save();
  }

  /**
   * Makes one move of these marks.
   * @param {Record<string, number | null>} marks
   */
  write(marks) {
    this.add(...Object.entries(marks).map(([place, value]) => ({ place, value })));
    this.endMove();
  }

  /** Rubs everything out, as a move that can be undone. */
  clear() {
    this.add(...Object.keys(this.notes).map((place) => ({ place, notes: [] })));
    this.write(Object.fromEntries(Object.keys(this.marks).map((place) => [place, null])));
  }

  /** @param {number} steps -1 undoes a move, and 1 redoes one. */
  travel(steps) {
    this.#position = Math.min(Math.max(this.#position + steps, 0), this.#moves.length);
    this.#replay();
    this.endMove();
    this.onChange();
  }

  #replay() {
    [this.marks, this.notes] = [{}, {}];
    for (const change of this.#moves.slice(0, this.#position).flat()) this.#apply(change);
  }

  /** @param {Change} change */
  #apply(change) {
    if ("notes" in change) this.notes[change.place] = change.notes;
    else if (change.value === null) delete this.marks[change.place];
    else this.marks[change.place] = change.value;
  }
}
