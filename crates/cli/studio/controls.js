// Parts that several screens have.

import { call } from "./api.js";
import { box, button, element, field, folded, prose, select } from "./dom.js";
import { go } from "./route.js";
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
 * Size, difficulty, and a button that makes a puzzle and plays it.
 * @param {Genre} genre
 * @param {AbortSignal} signal
 * @returns {HTMLElement}
 */
export function newPuzzleForm(genre, signal) {
  const [size, difficulty] = [sizeInput(genre.size), select(["easy", "medium", "hard"], "easy")];
  async function generate() {
    const seed = Math.floor(Math.random() * 1e9);
    const request = { genre: genre.genre, size: size.value, difficulty: difficulty.value, seed };
    const { puzzle } = await call("generate", request, signal);
    if (!puzzle) throw new Error(t("Time ran out before the answer was found. Try a smaller size."));
    go("play", puzzle);
  }
  return box(
    "row",
    field(t("Size"), size),
    field(t("Difficulty"), difficulty),
    button(t("New puzzle"), generate, "primary"),
  );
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
