// The picture of a board. It turns pointer and key events into the calls of an instrument, and draws the cursor and
// the pencil notes over the server's scene.

import { element, parseSvg } from "./dom.js";
import { between } from "./geometry.js";
import { t } from "./words.js";

/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {{at: Point, text: string, size: number}} Note */

/**
 * @typedef {object} Instrument What input does to a board.
 * @property {(point: Point, secondary: boolean) => void} press
 * @property {(point: Point) => void} drag
 * @property {() => void} release
 * @property {(direction: Point, event: KeyboardEvent) => void} arrow
 * @property {(key: string) => boolean} key Returns whether the key meant something.
 * @property {() => Point[][]} cursor
 */

/** @type {Record<string, Point>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
/** A fast drag is followed in steps of this many units, so that it skips nothing. */
const DRAG_STEP = 6;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @returns {SVGElement}
 */
function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  return made;
}

export class Board {
  element = element("div", { className: "board", tabIndex: 0, role: "application", ariaLabel: t("The board") });
  /** @type {Instrument | undefined} */
  instrument;
  /** @type {SVGSVGElement | undefined} */
  #svg;
  #notes = shape("g", { class: "notes" });
  #cursor = shape("path", { class: "cursor" });
  /** @type {{pointer: number, at: Point} | undefined} */
  #stroke;

  constructor() {
    this.element.addEventListener("contextmenu", (event) => event.preventDefault());
    this.element.addEventListener("pointerdown", (event) => this.#press(event));
    this.element.addEventListener("pointermove", (event) => this.#move(event));
    this.element.addEventListener("lostpointercapture", (event) => this.#release(event));
    this.element.addEventListener("keydown", (event) => this.#key(event));
  }

  /** @param {string} text An SVG document. */
  show(text) {
    this.#svg = parseSvg(text);
    this.#svg.append(this.#notes, this.#cursor);
    const { width, height } = this.#svg.viewBox.baseVal;
    this.element.style.setProperty("--width", `${width}`);
    this.element.style.setProperty("--aspect", `${width / height}`);
    this.element.replaceChildren(this.#svg);
    this.drawCursor();
  }

  /** @param {Note[]} notes */
  drawNotes(notes) {
    const texts = notes.map(({ at, text, size }) =>
      Object.assign(shape("text", { x: at[0], y: at[1], "font-size": size }), { textContent: text }),
    );
    this.#notes.replaceChildren(...texts);
  }

  drawCursor() {
    const polygons = this.instrument?.cursor() ?? [];
    this.#cursor.setAttribute("d", polygons.map((polygon) => `M${polygon.join("L")}Z`).join(""));
  }

  /**
   * @param {PointerEvent} event
   * @returns {Point}
   */
  #locate(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.#svg?.getScreenCTM()?.inverse());
    return [x, y];
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (this.#stroke || !this.#svg || event.button === 1) return;
    this.element.setPointerCapture(event.pointerId);
    this.element.focus({ preventScroll: true });
    this.#stroke = { pointer: event.pointerId, at: this.#locate(event) };
    this.instrument?.press(this.#stroke.at, event.button === 2 || event.ctrlKey);
    this.drawCursor();
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (this.#stroke?.pointer !== event.pointerId) return;
    const to = this.#locate(event);
    for (const point of between(this.#stroke.at, to, DRAG_STEP)) this.instrument?.drag(point);
    this.#stroke.at = to;
  }

  /** @param {PointerEvent} event */
  #release(event) {
    if (this.#stroke?.pointer !== event.pointerId) return;
    this.#stroke = undefined;
    this.instrument?.release();
    this.drawCursor();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (!this.instrument) return;
    if (event.key in ARROWS) {
      this.instrument.arrow(ARROWS[event.key], event);
    } else if (event.ctrlKey || event.metaKey || event.altKey || !this.instrument.key(event.key)) {
      return;
    }
    event.preventDefault();
    this.drawCursor();
    this.#cursor.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}
