// The picture of a board, with its one selection and its one viewport. It hands input to an instrument.

import { box, button, element, parseSvg, shape } from "./dom.js";
import { pathOf } from "./geometry.js";
import { followPointers } from "./pointers.js";
import { Selection } from "./selection.js";
import { Viewport } from "./viewport.js";
import { t } from "./words.js";

/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {{secondary: boolean, isFinger: boolean}} Press */
/** @typedef {{ground?: SVGElement[], halos?: SVGElement[], top?: SVGElement[]}} Overlay What the page adds to a picture. */

/**
 * @typedef {object} Instrument What input does to a board. Without `press`, a drag pans.
 * @property {(point: Point, how: Press) => void} [press]
 * @property {(point: Point) => void} [drag]
 * @property {() => void} [release]
 * @property {() => void} [cancel] Takes back all that the stroke has done.
 * @property {(direction: Point, event: KeyboardEvent) => void} arrow
 * @property {(key: string, event?: KeyboardEvent) => boolean} key Returns whether the key meant something.
 */

/** @type {Record<string, Point>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
const ZOOM_STEP = 1.4;
/** @type {Record<string, number>} */
const ZOOM_KEYS = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP };
export const TEXT_FIELDS = "textarea, input:not([type=checkbox], [type=range])";

export class Board {
  element = element("div", { className: "board", tabIndex: 0, role: "application", ariaLabel: t("The board") });
  selection = new Selection();
  /** @type {Instrument | undefined} */
  instrument;
  #cursor = shape("path", { class: "cursor" });
  #pointed = shape("path", { class: "pointed" });
  /** Whether the focus was last moved with Tab. If it was moved by a click, keys are meant for the board. */
  #isTabbing = false;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.viewport = new Viewport(this.element, signal);
    followPointers(this, () => this.drawCursor());
    document.addEventListener("pointerdown", () => (this.#isTabbing = false), { signal });
    document.addEventListener("keydown", (event) => this.#key(event), { signal });
  }

  /**
   * @param {string} text An SVG document.
   * @param {Overlay} [overlay]
   */
  show(text, { ground = [], halos = [], top = [] } = {}) {
    const svg = parseSvg(text);
    svg.querySelector("title")?.remove();
    svg.querySelector("rect")?.after(...ground);
    svg.querySelector(".stroke-answer, .stroke-faint")?.before(...halos);
    svg.append(...top, this.#pointed, this.#cursor);
    this.viewport.show(svg);
    this.element.replaceChildren(svg);
    this.drawCursor();
  }

  drawCursor() {
    const isInUse = this.instrument?.press && this.selection.isShown;
    this.#cursor.setAttribute("d", pathOf((isInUse && this.selection.stop?.outline) || []));
  }

  /**
   * Lights places that a text names.
   * @param {Point[][]} polygons
   */
  pointAt(polygons) {
    this.#pointed.setAttribute("d", pathOf(polygons));
    this.viewport.reveal(polygons.flat());
  }

  /**
   * A key from the keypad on the screen.
   * @param {string} key
   */
  type(key) {
    this.instrument?.key(key);
    this.drawCursor();
  }

  /** @returns {HTMLElement} */
  zoomButtons() {
    const zoom = (/** @type {string} */ sign, /** @type {string} */ title, /** @type {number} */ factor) =>
      Object.assign(
        button(sign, () => this.viewport.zoom(factor)),
        { title, ariaLabel: title },
      );
    return box(
      "zoom",
      zoom("−", t("Zoom out"), 1 / ZOOM_STEP),
      zoom("+", t("Zoom in"), ZOOM_STEP),
      zoom("□", t("Show it all"), 0),
    );
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key, target } = event;
    if (key === "Tab") this.#isTabbing = true;
    if (!this.instrument || !(target instanceof Element) || target.matches(TEXT_FIELDS)) return;
    const isForControl =
      target.matches("[type=range]") ||
      (this.#isTabbing && target !== this.element && (target.matches("select") || [" ", "Enter"].includes(key)));
    if (isForControl) return;
    if (key in ARROWS) {
      this.instrument.arrow(ARROWS[key], event);
    } else if (event.ctrlKey || event.metaKey || event.altKey) {
      return;
    } else if (!this.instrument.key(key, event)) {
      if (key in ZOOM_KEYS) this.viewport.zoom(ZOOM_KEYS[key]);
      return;
    }
    event.preventDefault();
    if (!this.instrument.press) return;
    this.element.focus({ preventScroll: true });
    this.drawCursor();
    this.viewport.reveal(this.selection.stop?.outline[0] ?? []);
  }
}
