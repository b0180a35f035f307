// A player's keys and switches under the board, and the lines that say how to play.

import { choices, instructions, IS_TOUCH } from "./controls.js";
import { box, element } from "./dom.js";
import { keypad } from "./keypad.js";
import { t } from "./words.js";

/** @typedef {import("./pen.js").Pen} Pen */
/** @typedef {import("./api.js").Opened} Opened */

/** @type {Record<import("./pen.js").Mode, string>} */
const MODES = { write: t("Pen"), dot: t("Dots"), note: t("Notes"), tick: t("Ticks"), colour: t("Colours") };

const TYPE = t("Choose a place, and type or use the keys under the board.");
const GO_ROUND = t("Tap or click a place to go through what it can hold.");

/** @type {Record<string, string>} By ink. */
const GESTURES = {
  shade: t("Tap or click to shade. Drag to shade many."),
  line: t("Drag from cell to cell to draw a line, and again to rub it out."),
  border: t("Drag along the grid lines to draw, and again to rub out."),
  number: TYPE,
  symbol: TYPE,
  slash: t("Drag along a diagonal, or tap or click to go through the two."),
  bar: t("Drag across or down, or tap or click to go through the two."),
  triangle: t("Tap or click the corner of a cell that is to be black."),
  order: t("Tap or click the places in turn, and one again to go back to before it."),
};

/**
 * @param {Pen} pen
 * @param {import("./board.js").Board} board
 * @returns {HTMLElement}
 */
export function pad(pen, board) {
  const [keys, modes] = [pen.keys(), pen.modes()];
  const switches = choices(
    modes.map((mode) => MODES[mode]),
    (index) => (pen.mode = modes[index]),
  );
  pen.onMode = () => switches.show(modes.indexOf(pen.mode));
  pen.onMode();
  return box("under", keys.length > 0 && keypad(keys, board), modes.length > 1 && switches.element);
}

/**
 * The words or sums that belong under the grid, each of which can be ticked off.
 * @param {Opened} opened
 * @param {import("./game.js").Game} game
 * @returns {{element: HTMLElement, update: () => void}}
 */
export function clueList({ list }, game) {
  const place = (/** @type {number} */ index) => `list-${index + 1}`;
  const lines = list.map((line, index) => {
    const onclick = () => {
      game.toggleTick(place(index));
      game.endMove();
    };
    return element("button", { type: "button", onclick }, line);
  });
  const update = () => lines.forEach((line, index) => (line.ariaPressed = `${place(index) in game.sheet.tick}`));
  return { element: Object.assign(box("list", ...lines), { hidden: !lines.length }), update };
}

/**
 * @param {Opened} opened
 * @param {Pen} pen
 * @returns {HTMLElement}
 */
export function playingInstructions({ slots, copies }, pen) {
  const has = (/** @type {import("./pen.js").Mode} */ mode) => pen.modes().includes(mode);
  const byTouch = [
    has("dot") && t("“Dots” makes a dot or a cross for “nothing here”."),
    has("note") && t("“Notes” writes small."),
    has("tick") && t("“Ticks” marks a clue as done."),
  ];
  const byMouse = [
    has("dot") && t("The right button, or X, makes a dot or a cross for “nothing here”."),
    has("note") && t("N or / switches notes on and off. Shift with a digit makes one note."),
    has("tick") && t("The right button on a clue, or T, marks it as done."),
    slots.some((slot) => slot.ends) && t("Shift with an arrow key draws, and Alt with one makes a cross."),
    t("The arrow keys move the cursor, Space fills in and Backspace rubs out. Ctrl-Z undoes and Ctrl-Y redoes."),
  ];
  const gestures = new Set(slots.map((slot) => GESTURES[slot.ink] ?? GO_ROUND));
  return instructions([...gestures, copies && t("Drag from a number to copy it."), ...(IS_TOUCH ? byTouch : byMouse)]);
}
