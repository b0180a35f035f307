// Typing numbers and symbols, on a keyboard or on the screen.

import { box, button } from "./dom.js";
import { t } from "./words.js";

export const DIGITS = [..."1234567890"];

/** Joins digits that are typed one after another at one place, as long as the number fits. */
export class NumberEntry {
  /** @type {{place: string, number: number} | undefined} */
  #last;

  /**
   * @param {string} place
   * @param {string} digit
   * @param {number} most
   * @returns {number | undefined} The number that now stands there.
   */
  type(place, digit, most) {
    const joined = this.#last?.place === place ? 10 * this.#last.number + Number(digit) : Infinity;
    const number = [joined, Number(digit)].find((candidate) => candidate <= most);
    this.#last = number === undefined ? undefined : { place, number };
    return number;
  }

  reset() {
    this.#last = undefined;
  }
}

/**
 * @param {string[]} keys
 * @param {(key: string) => void} press
 * @returns {HTMLElement}
 */
export function keypad(keys, press) {
  const pad = box(
    "keypad",
    ...keys.map((key) => button(key, () => press(key))),
    button(t("Erase"), () => press("Backspace")),
  );
  // The board keeps the focus, so that the arrow keys go on working.
  pad.addEventListener("mousedown", (event) => event.preventDefault());
  return pad;
}
