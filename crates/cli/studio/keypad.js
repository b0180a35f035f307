// Keys on the screen, for numbers and symbols.

import { box, button } from "./dom.js";
import { t } from "./words.js";

export const DIGITS = [..."1234567890"];

/**
 * @param {string[]} keys
 * @param {import("./board.js").Board} board
 * @returns {HTMLElement}
 */
export function keypad(keys, board) {
  return box(
    "keypad",
    ...keys.map((key) => button(key, () => board.type(key))),
    button(t("Erase"), () => board.type("Backspace")),
  );
}
