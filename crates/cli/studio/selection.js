// The one place on a board that keys go to. It stays where it is when the tool or the picture changes.

import { ahead, contains, nearest } from "./geometry.js";

/** @typedef {import("./geometry.js").Point} Point */

/**
 * @typedef {object} Stop Where the cursor can stand.
 * @property {Point} at
 * @property {Point[][]} outline
 * @property {string} [place] For a setter.
 * @property {import("./api.js").Slot} [slot] For a player.
 * @property {import("./api.js").Given} [clue]
 */

/** Digits that are further apart than this many milliseconds are two numbers. */
const JOINING_TIME = 1000;

export class Selection {
  /** @type {Stop | undefined} Nothing is selected after a click beside the board. */
  stop;
  isShown = false;
  /** @type {Stop[]} */
  #stops = [];
  #mayStray = false;
  /** @type {Point} */
  #last = [0, 0];
  /** @type {{number: number, time: number} | undefined} */
  #typed;

  /**
   * @param {Stop[]} stops
   * @param {boolean} mayStray Whether an arrow key may leave its line, when nothing lies straight ahead.
   */
  offer(stops, mayStray) {
    [this.#stops, this.#mayStray] = [stops, mayStray];
    this.pick(nearest(stops, this.#last, Infinity));
  }

  /** @param {Stop | undefined} stop */
  pick(stop) {
    [this.stop, this.#last] = [stop, stop?.at ?? this.#last];
    this.endNumber();
  }

  /**
   * @param {Point} point
   * @param {number} reach
   * @returns {Stop | undefined}
   */
  near(point, reach) {
    return nearest(this.#stops, point, reach);
  }

  /**
   * @param {Point} point
   * @returns {Stop | undefined} Of those that cover the point the last, which is drawn on top.
   */
  under(point) {
    return this.#stops.findLast((stop) => contains(stop.outline[0], point));
  }

  /** @param {Point} direction */
  step(direction) {
    const next = this.stop && ahead(this.#stops, this.#last, direction, this.#mayStray);
    this.pick(next ?? this.stop ?? this.near(this.#last, Infinity));
    this.isShown = true;
  }

  /**
   * Joins digits that are typed one soon after another, as long as the number fits.
   * @param {string} digit
   * @param {number} most
   * @returns {{number: number, joins: boolean} | undefined} The number that now stands here.
   */
  typeDigit(digit, most) {
    const time = performance.now();
    const joined = this.#typed && time - this.#typed.time < JOINING_TIME ? 10 * this.#typed.number + +digit : Infinity;
    const number = [joined, +digit].find((candidate) => candidate <= most);
    this.#typed = number === undefined ? undefined : { number, time };
    return number === undefined ? undefined : { number, joins: number === joined };
  }

  endNumber() {
    this.#typed = undefined;
  }
}
