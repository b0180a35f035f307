// Parts that several screens have.

import { button, element, folded, prose } from "./dom.js";
import { t } from "./words.js";

/** @typedef {import("./api.js").Genre} Genre */

export const OUT_OF_TIME = t("Time ran out before the answer was found.");

/**
 * @param {Genre} genre
 * @returns {HTMLElement}
 */
export function ruleSheet(genre) {
  const rules = genre.rules.map((rule) => element("li", {}, ...prose(rule.text)));
  return element("ol", { className: "rules" }, ...rules);
}

/**
 * @param {string} size
 * @returns {HTMLInputElement}
 */
export function sizeInput(size) {
  return element("input", { value: size, size: 6, placeholder: "10x10", autocomplete: "off" });
}

/**
 * @param {string[]} lines
 * @returns {HTMLElement}
 */
export function instructions(lines) {
  return folded(t("Controls"), element("ul", {}, ...lines.map((line) => element("li", {}, line))));
}

/**
 * Undo and redo, as buttons and as Ctrl-Z, Ctrl-Y and Ctrl-Shift-Z outside text fields.
 * @param {(steps: number) => unknown} travel
 * @param {AbortSignal} signal
 * @returns {{undo: HTMLButtonElement, redo: HTMLButtonElement}}
 */
export function historyButtons(travel, signal) {
  const [undo, redo] = [button(t("Undo"), () => travel(-1)), button(t("Redo"), () => travel(1))];
  const shortcut = (/** @type {KeyboardEvent} */ event) => {
    const key = event.key.toLowerCase();
    const typing = event.target instanceof Element && event.target.matches("textarea, input:not([type])");
    if (typing || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? redo : undo).click();
  };
  document.addEventListener("keydown", shortcut, { signal });
  return { undo, redo };
}

/**
 * @param {string[]} places
 * @returns {string}
 */
export function listed(places) {
  const [shown, more] = [places.slice(0, 8).join(", "), places.length - 8];
  return more > 0 ? t("{shown} and {more} more", { shown, more }) : shown;
}
