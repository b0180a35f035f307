// A player's gestures. What each does follows from the ink of the slots, whatever the genre.

import { ahead, contains, distance, middle, nearest, square } from "./geometry.js";
import { DIGITS, NumberEntry } from "./keypad.js";
import { Tracks } from "./stroke.js";

/** @typedef {import("./api.js").Slot} Slot */
/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {{at: Point, outline: Point[][], slot?: Slot}} Stop Where the cursor can stand. */

/**
 * @typedef {object} Gesture
 * @property {Point} origin
 * @property {Point} last
 * @property {boolean} secondary
 * @property {boolean} dragged
 * @property {number | null} [value] What it writes, once its first place has decided that.
 */

const DOT = 0;
/** A number that is not known yet. */
const CIRCLE = -1;
const [UPRIGHT, LEVEL] = [1, 2];

/** @type {(slot: Slot) => boolean} */
const isTyped = (slot) => slot.ink === "number" || slot.ink === "symbol";
/** @type {(slot: Slot) => boolean} */
const takesDot = (slot) => slot.low === 0 && slot.ink !== "symbol";

export class Pen {
  /** Swaps the two buttons, for touch screens. */
  marking = false;
  /** Typing makes small notes. */
  pencil = false;
  #game;
  #cell;
  #slots;
  #tracks;
  /** @type {Stop[]} */
  #areas;
  /** @type {Stop[]} */
  #stops;
  /** @type {Stop | undefined} */
  #cursor;
  #cursorShown;
  #entry = new NumberEntry();
  /** @type {Gesture | undefined} */
  #gesture;

  /**
   * @param {import("./api.js").Opened} opened
   * @param {import("./game.js").Game} game
   */
  constructor({ slots, cell }, game) {
    this.#game = game;
    this.#cell = cell;
    this.#slots = slots;
    this.#tracks = new Tracks(slots, cell);
    this.#areas = slots.flatMap((slot) =>
      slot.outline?.length ? [{ at: middle(slot.outline[0]), outline: slot.outline, slot }] : [],
    );
    const taken = new Set(this.#areas.map((area) => `${area.at}`));
    const points = slots.some(isTyped) ? [] : this.#tracks.points().filter((at) => !taken.has(`${at}`));
    this.#stops = [...this.#areas, ...points.map((at) => ({ at, outline: [square(at, 0.3 * cell)] }))];
    this.#cursor = this.#stops[0];
    this.#cursorShown = slots.some(isTyped);
  }

  /** @returns {string[]} What can be typed. */
  keys() {
    const typed = this.#slots.filter(isTyped);
    const most = typed.reduce((highest, slot) => Math.max(highest, slot.symbols ? 0 : slot.high), 0);
    return [...new Set([...DIGITS.slice(0, most), ...typed.flatMap((slot) => slot.symbols ?? [])])];
  }

  /** @returns {boolean} Whether the right button has marks to make. */
  hasMarks() {
    return this.#slots.some(takesDot);
  }

  /** @returns {import("./board.js").Note[]} */
  notes() {
    return this.#areas.flatMap(({ at, slot }) => {
      if (!slot || slot.place in this.#game.marks) return [];
      const values = this.#game.notes[slot.place] ?? [];
      const columns = values.length > 9 ? 4 : 3;
      const [gap, rows] = [(0.84 * this.#cell) / columns, Math.ceil(values.length / columns)];
      return values.map((value, index) => {
        const [column, row] = [(index % columns) - (columns - 1) / 2, Math.floor(index / columns) - (rows - 1) / 2];
        const text = slot.symbols?.[value - slot.low] ?? `${value}`;
        return { at: /** @type {Point} */ ([at[0] + column * gap, at[1] + row * gap]), text, size: gap };
      });
    });
  }

  /** @returns {Point[][]} */
  cursor() {
    return (this.#cursorShown && this.#cursor?.outline) || [];
  }

  /**
   * @param {Point} point
   * @param {boolean} secondary
   */
  press(point, secondary) {
    this.#gesture = { origin: point, last: point, secondary: secondary !== this.marking, dragged: false };
    this.#tracks.begin(point);
  }

  /** @param {Point} point */
  drag(point) {
    const gesture = this.#gesture;
    if (!gesture) return;
    const crossed = this.#tracks.follow(point);
    if (!gesture.dragged && distance(gesture.origin, point) > 0.3 * this.#cell) {
      gesture.dragged = true;
      this.#sweep(gesture, gesture.origin, point);
    }
    if (crossed && !gesture.secondary) this.#paint(gesture, crossed);
    if (gesture.dragged) this.#sweep(gesture, point, point);
    gesture.last = point;
  }

  release() {
    const gesture = this.#gesture;
    this.#gesture = undefined;
    if (gesture && gesture.value === undefined) this.#click(gesture.origin, gesture.secondary);
    this.#game.endMove();
  }

  /**
   * Shift draws while the cursor moves, and Alt or Ctrl makes crosses.
   * @param {Point} direction
   * @param {KeyboardEvent} event
   */
  arrow(direction, { shiftKey, altKey, ctrlKey }) {
    if (!this.#cursor) return;
    const exit = shiftKey || altKey || ctrlKey ? this.#tracks.exit(this.#cursor.at, direction) : undefined;
    if (exit) this.#game.write({ [exit.edge.place]: this.#next(exit.edge, !shiftKey) });
    this.#moveTo(exit ? nearest(this.#stops, exit.at, this.#cell) : ahead(this.#stops, this.#cursor.at, direction));
    this.#cursorShown = true;
  }

  /**
   * @param {string} key
   * @returns {boolean}
   */
  key(key) {
    const slot = this.#cursor?.slot;
    if (!slot) return false;
    const value = this.#typedValue(slot, key);
    if (value !== undefined) {
      this.#enter(slot, value);
    } else if (key === "Backspace" || key === "Delete") {
      this.#entry.reset();
      this.#game.add({ place: slot.place, notes: [] }, { place: slot.place, value: null });
    } else if ([" ", "Enter", ".", "x"].includes(key)) {
      this.#tap(slot, key === "." || key === "x" || isTyped(slot));
    } else {
      return false;
    }
    this.#cursorShown = true;
    this.#game.endMove();
    return true;
  }

  /**
   * @param {Slot} slot
   * @param {string} key
   * @returns {number | undefined}
   */
  #typedValue(slot, key) {
    if (slot.symbols) {
      const index = [key, key.toUpperCase()].map((text) => slot.symbols?.indexOf(text) ?? -1).find((at) => at >= 0);
      return index === undefined ? undefined : slot.low + index;
    }
    if (slot.ink !== "number" || !DIGITS.includes(key)) return undefined;
    if (this.pencil) this.#entry.reset();
    const number = this.#entry.type(slot.place, key, slot.high);
    return number !== undefined && number >= slot.low ? number : undefined;
  }

  /**
   * @param {Slot} slot
   * @param {number} value
   */
  #enter({ place }, value) {
    if (!this.pencil) return this.#game.add({ place, value });
    const old = this.#game.notes[place] ?? [];
    const notes = old.includes(value) ? old.filter((note) => note !== value) : [...old, value].sort((a, b) => a - b);
    this.#game.add({ place, value: null }, { place, notes });
  }

  /** @param {Stop | undefined} stop */
  #moveTo(stop) {
    this.#cursor = stop ?? this.#cursor;
    this.#entry.reset();
  }

  /**
   * The last area wins, since it is drawn on top.
   * @param {Point} point
   * @returns {Stop | undefined}
   */
  #areaAt(point) {
    return this.#areas.findLast((area) => area.outline.some((polygon) => contains(polygon, point)));
  }

  /**
   * @param {Point} point
   * @param {boolean} secondary
   */
  #click(point, secondary) {
    const area = this.#areaAt(point);
    const slot = this.#tracks.at(point, area ? 0.22 : 0.45) ?? area?.slot;
    if (!slot) return;
    if (slot === area?.slot) this.#moveTo(area);
    this.#cursorShown = this.#slots.some(isTyped);
    this.#tap(slot, secondary);
  }

  /**
   * @param {Slot} slot
   * @param {boolean} secondary
   */
  #tap(slot, secondary) {
    if (slot.ink === "order") this.#takeInTurn(slot);
    else if (!isTyped(slot) || (secondary && takesDot(slot))) {
      this.#game.add({ place: slot.place, value: this.#next(slot, secondary) });
    }
  }

  /**
   * Gives a place the next number. A place that has one is put back, with all that came after it.
   * @param {Slot} slot
   */
  #takeInTurn({ place }) {
    const { marks } = this.#game;
    if (!(place in marks)) return this.#game.add({ place, value: Math.max(0, ...Object.values(marks)) + 1 });
    const later = Object.keys(marks).filter((other) => marks[other] >= marks[place]);
    this.#game.add(...later.map((other) => ({ place: other, value: null })));
  }

  /**
   * The value after the present one, in the round that a button goes through.
   * @param {Slot} slot
   * @param {boolean} secondary
   * @returns {number | null}
   */
  #next(slot, secondary) {
    let round = Array.from({ length: Math.min(slot.high, 2) }, (_, index) => index + 1);
    if (secondary) round = takesDot(slot) ? [DOT, ...(isTyped(slot) ? [CIRCLE] : [])] : round.reverse();
    return round[round.indexOf(this.#game.marks[slot.place]) + 1] ?? null;
  }

  /**
   * Paints what lies under a drag. Where there are lines to draw, the main button draws only those.
   * @param {Gesture} gesture
   * @param {Point} point
   * @param {Point} head Where the pointer is.
   */
  #sweep(gesture, point, head) {
    const slot = this.#areaAt(point)?.slot;
    if (slot?.ink === "bar") {
      const [dx, dy] = [0, 1].map((axis) => Math.abs(head[axis] - gesture.last[axis]));
      gesture.value ??= dx > dy ? LEVEL : UPRIGHT;
      this.#paint(gesture, slot);
    } else if (gesture.secondary) {
      const target = slot && takesDot(slot) ? slot : this.#tracks.at(point, 0.3);
      if (target) this.#paint(gesture, target);
    } else if (slot?.ink === "shade" && !this.#slots.some((other) => other.ends)) {
      this.#paint(gesture, slot);
    }
  }

  /**
   * @param {Gesture} gesture
   * @param {Slot} slot
   */
  #paint(gesture, slot) {
    if (gesture.value === undefined) gesture.value = this.#next(slot, gesture.secondary);
    if ((this.#game.marks[slot.place] ?? null) !== gesture.value) {
      this.#game.add({ place: slot.place, value: gesture.value });
    }
  }
}
