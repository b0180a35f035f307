// Building the page. Strings always become text nodes, so a user's title is never read as markup.

import { t } from "./words.js";

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  fill(made, ...children);
  return made;
}

/**
 * Replaces the children of an element.
 * @param {Element} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * @param {string} className
 * @param {...Child} children
 * @returns {HTMLDivElement}
 */
export function box(className, ...children) {
  return element("div", { className }, ...children);
}

/**
 * A button that is busy while its action runs, and reports what goes wrong.
 * @param {string} label
 * @param {() => unknown} action
 * @param {string} [className]
 * @returns {HTMLButtonElement}
 */
export function button(label, action, className = "") {
  const made = element("button", { type: "button", className }, label);
  made.addEventListener("click", async () => {
    if (made.ariaBusy === "true") return;
    made.ariaBusy = "true";
    await attempt(action);
    made.ariaBusy = null;
  });
  return made;
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} change
 * @returns {HTMLLabelElement}
 */
export function checkbox(label, checked, change) {
  const input = element("input", { type: "checkbox", checked, onchange: () => attempt(() => change(input.checked)) });
  return element("label", { className: "check" }, input, label);
}

/**
 * @param {string[]} options
 * @param {string} chosen
 * @returns {HTMLSelectElement}
 */
export function select(options, chosen) {
  return element(
    "select",
    {},
    ...options.map((value) => element("option", { value, selected: value === chosen }, t(value))),
  );
}

/**
 * @param {string} label
 * @param {HTMLElement} input
 * @returns {HTMLLabelElement}
 */
export function field(label, input) {
  return element("label", { className: "field" }, element("span", {}, label), input);
}

/**
 * @param {string} title
 * @param {...Child} children
 * @returns {HTMLDetailsElement}
 */
export function folded(title, ...children) {
  return element("details", {}, element("summary", {}, title), ...children);
}

/**
 * Text in which backticks mark code.
 * @param {string} text
 * @returns {Child[]}
 */
export function prose(text) {
  return text.split("`").map((part, index) => (index % 2 ? element("code", {}, part) : part));
}

/**
 * @param {string} text A picture from the server.
 * @returns {SVGSVGElement}
 */
export function parseSvg(text) {
  const svg = new DOMParser().parseFromString(text, "image/svg+xml").querySelector("svg");
  if (!svg) throw new Error(t("The picture cannot be read."));
  return document.importNode(svg, true);
}

/**
 * Shows a message until it is dismissed, or the screen changes.
 * @param {string} message
 */
export function notify(message) {
  const notices = document.getElementById("notices");
  if ([...(notices?.children ?? [])].some((notice) => notice.firstChild?.textContent === message)) return;
  const notice = box("notice", element("span", {}, message));
  notice.append(button(t("Dismiss"), () => notice.remove()));
  notices?.append(notice);
}

export function clearNotices() {
  document.getElementById("notices")?.replaceChildren();
}

/**
 * Runs an action and shows its error, unless it was only cancelled.
 * @param {() => unknown} action
 * @returns {Promise<void>}
 */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    if (error.name !== "AbortError") notify(error.message);
  }
}
