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
 * @param {string} text A picture from the engine.
 * @returns {SVGSVGElement}
 */
export function parseSvg(text) {
  const svg = new DOMParser().parseFromString(text, "image/svg+xml").querySelector("svg");
  if (!svg) throw new Error(t("The picture cannot be read."));
  return document.importNode(svg, true);
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @returns {SVGElement}
 */
export function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  return made;
}

/**
 * Enter in a field presses a button. Shift with Enter still starts a line.
 * @param {HTMLElement} input
 * @param {HTMLElement} pressed
 */
export function onEnter(input, pressed) {
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    pressed.click();
  });
}

/**
 * @param {string} label
 * @param {(file: File) => unknown} take
 * @returns {HTMLElement}
 */
export function filePicker(label, take) {
  const input = element("input", { type: "file", hidden: true });
  input.addEventListener("change", async () => {
    for (const file of input.files ?? []) await attempt(() => take(file));
    input.value = "";
  });
  const choose = button(label, () => input.click());
  return element("span", {}, choose, input);
}

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The page's one notice. Each screen has a slot for it, where it covers nothing. */
export const notice = element("div", { className: "notice", role: "alert" });

/**
 * Shows a message in place of the last, until the user does something else.
 * @param {string} message
 * @param {HTMLElement} [offer] A button that does something about it.
 */
export function notify(message, offer) {
  fill(notice, element("span", {}, ...prose(message)), offer, button(t("Dismiss"), clearNotice));
  // On a phone, scrolling would move the board under the finger that is drawing on it.
  if (!document.activeElement?.matches(".board, textarea, input")) notice.scrollIntoView({ block: "nearest" });
}

export function clearNotice() {
  fill(notice);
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
