// Parts that several screens have.

import { TEXT_FIELDS } from "./board.js";
import { attempt, box, button, element, folded, prose } from "./dom.js";
import { t } from "./words.js";

/** @typedef {import("./board.js").Board} Board */
/** @typedef {import("./dom.js").Child} Child */

export const OUT_OF_TIME = t("Time ran out before the answer was found.");
export const IS_TOUCH = matchMedia("(pointer: coarse)").matches;

/**
 * A screen with a board, which stays in sight whatever is read beside or under it.
 * @param {Board} board
 * @param {{heading: Child[], pad: Child[], side: Child[]}} parts
 * @returns {HTMLElement}
 */
export function workspace(board, { heading, pad, side }) {
  const top = box("heading", ...heading, board.zoomButtons());
  return box("workspace", top, box("stage", board.element), box("pad", ...pad), box("side", ...side));
}

/**
 * Buttons of which one is pressed.
 * @param {string[]} labels
 * @param {(index: number) => unknown} choose
 * @returns {{element: HTMLElement, show: (index: number) => void}}
 */
export function choices(labels, choose) {
  const show = (/** @type {number} */ index) => buttons.forEach((each, own) => (each.ariaPressed = `${own === index}`));
  const buttons = labels.map((label, index) =>
    button(label, () => {
      show(index);
      choose(index);
    }),
  );
  return { element: box("row tools", ...buttons), show };
}

/**
 * @param {{text: string}[]} rules
 * @returns {HTMLElement}
 */
export function ruleSheet(rules) {
  return element("ol", { className: "rules" }, ...rules.map((rule) => element("li", {}, ...prose(rule.text))));
}

/**
 * @param {string} size
 * @returns {HTMLInputElement}
 */
export function sizeInput(size) {
  return element("input", { value: size, size: 6, placeholder: "10x10", autocomplete: "off" });
}

/**
 * @param {(string | false)[]} lines
 * @returns {HTMLElement}
 */
export function instructions(lines) {
  const moving = IS_TOUCH
    ? t("Two fingers zoom and move the board.")
    : t("Ctrl with the wheel zooms, as do + and −. The wheel or the middle button then moves the board.");
  const items = [...lines, moving].map((line) => line && element("li", {}, line));
  return folded(t("Controls"), element("ul", {}, ...items));
}

/**
 * Undo and redo, as buttons and as Ctrl-Z, Ctrl-Y and Ctrl-Shift-Z outside text fields.
 * @param {Board} board
 * @param {(steps: number) => unknown} travel
 * @param {AbortSignal} signal
 * @returns {{buttons: HTMLElement[], enable: (canUndo: boolean, canRedo: boolean) => void}}
 */
export function historyButtons(board, travel, signal) {
  const [undo, redo] = [t("Undo"), t("Redo")].map((label, index) => {
    // It is never busy, so that no press of a quick series is lost.
    const onclick = () => {
      board.selection.endNumber();
      attempt(() => travel(index ? 1 : -1));
    };
    return element("button", { type: "button", onclick }, label);
  });
  const shortcut = (/** @type {KeyboardEvent} */ event) => {
    const key = event.key.toLowerCase();
    const typing = event.target instanceof Element && event.target.matches(TEXT_FIELDS);
    if (typing || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? redo : undo).click();
  };
  document.addEventListener("keydown", shortcut, { signal });
  return {
    buttons: [undo, redo],
    enable: (canUndo, canRedo) => ([undo.disabled, redo.disabled] = [!canUndo, !canRedo]),
  };
}

/**
 * @param {string[]} places
 * @returns {string}
 */
export function listed(places) {
  const [shown, more] = [places.slice(0, 8).join(", "), places.length - 8];
  return more > 0 ? t("{shown} and {more} more", { shown, more }) : shown;
}
