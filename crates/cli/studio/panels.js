// A setter's forms. Each shows the draft as it stands, whatever changed it.

import { call } from "./api.js";
import { sizeInput } from "./controls.js";
import { box, button, checkbox, element, field, fill, onEnter, prose, select } from "./dom.js";
import { go } from "./route.js";
import { freshId } from "./store.js";
import { t } from "./words.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {{element: HTMLElement, update: () => void}} Panel */

const SYMMETRIES = ["none", "half-turn", "mirror-left-right", "mirror-top-bottom", "mirrors"];
const SQUARE_SYMMETRIES = ["quarter-turn", "diagonal", "anti-diagonal"];
const SIDES = { up: t("Top row"), down: t("Bottom row"), left: t("Left column"), right: t("Right column") };
const TURNS = {
  anticlockwise: t("Turn left"),
  clockwise: t("Turn right"),
  "left-right": t("Flip left to right"),
  "top-bottom": t("Flip top to bottom"),
  diagonal: t("Flip along the diagonal"),
};
/** After a pause of this many milliseconds, typing is undone apart from what came before. */
const TYPING_PAUSE = 1500;

/**
 * Passes on each change to a field's text as it is typed.
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {(text: string, stroke: string) => unknown} change
 */
function whileTyping(input, change) {
  let [stroke, last] = ["", -Infinity];
  input.addEventListener("input", ({ timeStamp }) => {
    if (timeStamp - last > TYPING_PAUSE) stroke = freshId();
    last = timeStamp;
    change(input.value, stroke);
  });
}

/**
 * @param {Draft} draft
 * @returns {Panel}
 */
export function textPane(draft) {
  const text = element("textarea", { rows: 14, spellcheck: false, wrap: "off", ariaLabel: t("The draft as text") });
  whileTyping(text, (typed, stroke) => draft.replace(typed, stroke));
  const update = () => {
    if (text.value !== draft.text) text.value = draft.text;
    if (draft.fault) text.closest("details")?.setAttribute("open", "");
  };
  return { element: text, update };
}

/**
 * @param {Draft} draft
 * @returns {Panel}
 */
export function symmetryChooser(draft) {
  const chooser = select([], "");
  chooser.addEventListener("change", () => draft.adjust({ symmetry: chooser.value }));
  const update = () => {
    const [width, height] = draft.drafted.size.split("x");
    const fitting = [...SYMMETRIES, ...(width === height ? SQUARE_SYMMETRIES : [])];
    if (!fitting.includes(draft.settings.symmetry)) draft.adjust({ symmetry: "none" });
    if (chooser.length !== fitting.length) fill(chooser, ...select(fitting, "").options);
    chooser.value = draft.settings.symmetry;
  };
  return { element: field(t("Place symmetrically"), chooser), update };
}

/**
 * @param {Draft} draft
 * @param {AbortSignal} signal
 * @returns {Panel}
 */
export function shapePanel(draft, signal) {
  const size = sizeInput(draft.drafted.size);
  const resize = button(t("Resize"), () => draft.edit({ edit: "resize", size: size.value }));
  const startAnother = button(t("New blank draft"), async () => {
    const { puzzle } = await call("draft", { genre: draft.drafted.genre, size: size.value }, signal);
    go("set", puzzle);
  });
  onEnter(size, resize);
  const sides = Object.entries(SIDES).map(([side, name]) => {
    const extend = (/** @type {string} */ sign, /** @type {string} */ ariaLabel, /** @type {number} */ count) =>
      element("button", { ariaLabel, onclick: () => draft.edit({ edit: "extend", side, count }) }, sign);
    const [less, more] = [extend("−", t("{name}: remove", { name }), -1), extend("+", t("{name}: add", { name }), 1)];
    return box("stepper", element("span", {}, name), less, more);
  });
  const turns = Object.entries(TURNS).map(([way, name]) => button(name, () => draft.edit({ edit: "turn", way })));
  const sizing = box("row", field(t("Size"), size), resize, startAnother);
  return {
    element: box("stack", sizing, box("steppers", ...sides), box("row", ...turns)),
    update: () => (size.value = draft.drafted.size),
  };
}

/**
 * @param {Draft} draft
 * @param {import("./api.js").Genre} genre
 * @returns {Panel}
 */
export function headerPanel(draft, genre) {
  const headers = /** @type {const} */ (["title", "author"]).map((key) => {
    const input = element("input");
    whileTyping(input, (text, stroke) => draft.edit({ edit: "header", key, text }, stroke));
    const update = () => {
      const text = draft.drafted[key] ?? "";
      // The draft has no spaces at the ends, but the one just typed must stay.
      if (document.activeElement !== input) input.value = text;
    };
    return { element: field(key === "title" ? t("Title") : t("Author"), input), update };
  });
  const variants = genre.variants.map(({ name, text }) => {
    const label = checkbox(text, false, (on) => draft.edit({ edit: "variant", name, on }));
    const update = () => Object.assign(label.control ?? {}, { checked: draft.drafted.variants.includes(name) });
    return { element: label, update };
  });
  const [row, boxes] = [headers, variants].map((parts) => parts.map((part) => part.element));
  return {
    element: box("stack", box("row", ...row), ...boxes),
    update: () => [...headers, ...variants].forEach((part) => part.update()),
  };
}

/**
 * The rules in force and those that could be, each with a box to tick.
 * @param {Draft} draft
 * @returns {Panel}
 */
export function ruleChoices(draft) {
  const list = box("stack choices");
  const choice = (/** @type {Draft["drafted"]["rules"][number]} */ { rule, text, on, fixed }) => {
    const onchange = () => draft.edit({ edit: "rule", rule, on: !on });
    const input = element("input", { type: "checkbox", name: rule, checked: on, disabled: fixed !== null, onchange });
    return element("label", { className: "check", title: fixed ?? "" }, input, element("span", {}, ...prose(text)));
  };
  const update = () => {
    const { rules } = draft.drafted;
    const [focused, others] = [list.querySelector(":focus")?.getAttribute("name"), rules.filter((rule) => !rule.own)];
    const heading = others.length > 0 && element("p", { className: "quiet" }, t("Rules to add"));
    fill(list, ...rules.filter((rule) => rule.own).map(choice), heading, ...others.map(choice));
    [...list.querySelectorAll("input")].find((input) => input.name === focused)?.focus();
  };
  return { element: list, update };
}
