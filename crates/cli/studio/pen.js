// A player's clicks, drags and keys, as moves.

import { distance, middle, square } from "./geometry.js";
import { Hand, isTyped, takesDot } from "./hand.js";
import { DIGITS } from "./keypad.js";
import { Tracks } from "./stroke.js";

/** @typedef {import("./api.js").Slot} Slot */
/** @typedef {import("./api.js").Opened} Opened */
/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {import("./selection.js").Stop} Stop */
/** @typedef {"write" | "dot" | "note" | "tick" | "colour"} Mode */

/**
 * @typedef {object} Gesture
 * @property {Point} origin
 * @property {Point} anchor Where its heading was last taken.
 * @property {Point} [heading] Left out until it has become a drag.
 * @property {boolean} secondary
 * @property {boolean} isFinger
 * @property {number} [copied] The number that it started on, if it copies.
 * @property {number | null} [value] What it writes, once its first place has decided that.
 */

const [UPRIGHT, LEVEL] = [1, 2];
const [FALLING, RISING] = [1, 2];
/** The triangle that has its right angle in each quarter of a cell, by row and column. */
const TRIANGLES = [
  [4, 3],
  [1, 2],
];
/** In cells: how far a press must move to be a drag, and how near a cell's middle a drag counts as passing through it. */
const [DRAG, THROUGH] = [0.3, 0.4];
/** In cells: how far beside a grid line a click is on it, where a cell means something else. A finger is less exact. */
const [BESIDE_LINE, BESIDE_LINE_BY_FINGER] = [0.15, 0.25];

/**
 * Every place that the cursor passes: what can be filled in, the clues, and the ends of lines.
 * @param {Opened} opened
 * @param {Point[]} ends
 * @returns {Stop[]}
 */
function stopsOf({ slots, clues, cell }, ends) {
  /** @type {Map<string, Stop>} */
  const stops = new Map();
  const add = (/** @type {Point} */ at, /** @type {Omit<Stop, "at">} */ fields) =>
    stops.set(`${at}`, { ...stops.get(`${at}`), at, ...fields });
  for (const at of ends) add(at, { outline: [square(at, 0.3 * cell)] });
  for (const clue of clues) if (clue.outline.length) add(middle(clue.outline[0]), { outline: clue.outline, clue });
  for (const slot of slots) {
    for (const own of slot.outline ?? []) add(middle(own), { outline: [own, ...(slot.outline ?? [])], slot });
  }
  // A clue on a corner is drawn over the cells around it.
  const isOnCorner = (/** @type {Stop} */ { at, clue }) => Number(clue !== undefined && at[0] % cell === 0);
  return [...stops.values()].sort((a, b) => isOnCorner(a) - isOnCorner(b));
}

export class Pen {
  /** @type {Mode} */
  mode = "write";
  /** @type {() => void} Is called when a key changes the mode. */
  onMode = () => {};
  #opened;
  #game;
  #hand;
  #selection;
  #tracks;
  #isTyped;
  #hasEdges;
  /** @type {Gesture | undefined} */
  #gesture;

  /**
   * @param {Opened} opened
   * @param {import("./game.js").Game} game
   * @param {import("./selection.js").Selection} selection
   */
  constructor(opened, game, selection) {
    const { slots, cell } = opened;
    this.#opened = opened;
    this.#game = game;
    this.#selection = selection;
    this.#hand = new Hand(opened, game);
    this.#tracks = new Tracks(slots, cell);
    this.#isTyped = slots.some(isTyped);
    this.#hasEdges = slots.some((slot) => slot.ends);
    const ends = this.#isTyped ? [] : this.#tracks.points();
    const stops = stopsOf(opened, ends);
    const isOffGrid = stops.some(({ at }) => at.some((length) => (2 * length) % cell !== 0));
    selection.offer(stops, isOffGrid);
    selection.pick(stops.find((stop) => stop.slot === slots[0]) ?? selection.near(ends[0] ?? [0, 0], Infinity));
    selection.isShown = this.#isTyped;
  }

  /** @returns {string[]} What can be typed. */
  keys() {
    const typed = this.#opened.slots.filter(isTyped);
    const most = typed.reduce((highest, slot) => Math.max(highest, slot.symbols ? 0 : slot.high), 0);
    return [...new Set([...DIGITS.slice(0, most), ...typed.flatMap((slot) => slot.symbols ?? [])])];
  }

  /** @returns {Mode[]} Those that mean something on this board. */
  modes() {
    const { slots, clues } = this.#opened;
    const isUseful = {
      write: true,
      dot: slots.some(takesDot),
      note: this.#isTyped,
      tick: clues.length > 0,
      colour: slots.some((slot) => !slot.place.startsWith("item")),
    };
    return /** @type {Mode[]} */ (Object.keys(isUseful)).filter((mode) => isUseful[mode]);
  }

  /**
   * @param {Point} point
   * @param {import("./board.js").Press} press
   */
  press(point, { secondary, isFinger }) {
    this.#gesture = { origin: point, anchor: point, secondary: secondary !== (this.mode === "dot"), isFinger };
    this.#tracks.begin(point);
    const stop = this.#selection.near(point, THROUGH * this.#opened.cell);
    const number = stop?.slot ? this.#game.marks[stop.slot.place] : stop?.clue?.given;
    if (this.#opened.copies && this.mode === "write" && !secondary && number && number > 0)
      this.#gesture.copied = number;
  }

  /** @param {Point} point */
  drag(point) {
    const gesture = this.#gesture;
    if (!gesture || this.mode === "tick") return;
    const crossed = this.#tracks.follow(point);
    if (distance(gesture.anchor, point) > DRAG * this.#opened.cell) {
      const isFirst = !gesture.heading;
      [gesture.heading, gesture.anchor] = [[point[0] - gesture.anchor[0], point[1] - gesture.anchor[1]], point];
      if (isFirst) this.#sweep(gesture, gesture.origin);
    }
    if (crossed && !gesture.secondary && !gesture.copied && this.mode !== "colour") this.#paint(gesture, crossed);
    if (gesture.heading) this.#sweep(gesture, point);
  }

  release() {
    const gesture = this.#gesture;
    this.#gesture = undefined;
    if (gesture && gesture.value === undefined) this.#click(gesture);
    this.#game.endMove();
  }

  cancel() {
    this.#gesture = undefined;
    this.#game.cancelMove();
  }

  /**
   * Shift draws while the cursor moves, and Alt or Ctrl makes crosses.
   * @param {Point} direction
   * @param {KeyboardEvent} event
   */
  arrow(direction, { shiftKey, altKey, ctrlKey }) {
    const [from, { cell }] = [this.#selection.stop?.at, this.#opened];
    if (!from || !(shiftKey || altKey || ctrlKey)) return this.#selection.step(direction);
    let exit = this.#tracks.exit(from, direction);
    const side = /** @type {Point} */ (from.map((length, axis) => length + (direction[axis] * cell) / 2));
    const edge = exit?.edge ?? this.#tracks.at(side, 0.1);
    if (!edge) return this.#selection.step(direction);
    this.#hand.write(edge, this.#hand.next(edge, !shiftKey));
    this.#game.endMove();
    const object = this.#hand.objectOf(edge);
    for (; exit && object.includes(exit.edge.place); exit = this.#tracks.exit(exit.at, direction)) {
      this.#selection.pick(this.#selection.near(exit.at, cell));
    }
    this.#selection.isShown = true;
  }

  /**
   * @param {string} key
   * @param {KeyboardEvent} [event]
   * @returns {boolean}
   */
  key(key, event) {
    const { slot, clue } = this.#selection.stop ?? {};
    // Where a digit needs Shift, as on a French keyboard, the key is the digit itself.
    const noted = event?.shiftKey && !DIGITS.includes(key) ? /^Digit(\d)$/.exec(event.code)?.[1] : undefined;
    const [letter, isNote] = [key.toLowerCase(), noted !== undefined || this.mode === "note"];
    const isSymbol = this.keys().includes(key.toUpperCase());
    if (slot && this.#type(slot, noted ?? key, isNote)) {
      // It has made its move.
    } else if (key === "Backspace" || key === "Delete") {
      this.#selection.endNumber();
      if (slot) this.#hand.erase(slot);
    } else if (isSymbol) {
      return true;
    } else if ([" ", "enter", ".", "x"].includes(letter)) {
      if (slot) this.#hand.tap(slot, letter === "." || letter === "x" || isTyped(slot) || this.mode === "dot");
    } else if (letter === "t" && clue) {
      this.#game.toggleTick(clue.place);
    } else if ((letter === "n" || key === "/") && this.#isTyped) {
      this.mode = this.mode === "note" ? "write" : "note";
      this.onMode();
    } else {
      return false;
    }
    this.#selection.isShown = true;
    this.#game.endMove();
    return true;
  }

  /**
   * @param {Slot} slot
   * @param {string} key
   * @param {boolean} isNote
   * @returns {boolean} Whether the key is one that the slot takes.
   */
  #type(slot, key, isNote) {
    let typed;
    if (slot.symbols) {
      const index = [key, key.toUpperCase()].map((text) => slot.symbols?.indexOf(text) ?? -1).find((at) => at >= 0);
      if (index === undefined) return false;
      typed = { number: slot.low + index, joins: false };
    } else if ((slot.ink === "number" || slot.ink === "order") && DIGITS.includes(key)) {
      typed = this.#selection.typeDigit(key, slot.high);
    } else {
      return false;
    }
    if (isNote) this.#selection.endNumber();
    if (!typed || typed.number < slot.low) return true;
    if (isNote) this.#hand.toggleNote(slot, typed.number);
    else this.#hand.write(slot, typed.number);
    this.#game.endMove(typed.joins);
    return true;
  }

  /** @param {Gesture} gesture */
  #click(gesture) {
    const { origin, secondary } = gesture;
    const stop = this.#selection.under(origin);
    if (this.mode === "colour") return this.#colour(gesture, origin);
    const edge = this.mode === "tick" ? undefined : this.#edgeAt(gesture, stop);
    if (edge) return this.#hand.tap(edge, secondary);
    this.#selection.pick(stop);
    this.#selection.isShown = this.#isTyped;
    // Where a click chooses a place to type in, it does nothing else to a clue.
    const ticks = this.mode === "tick" || (!stop?.slot && (secondary || !this.#isTyped));
    if (ticks) {
      if (stop?.clue && !gesture.heading) this.#game.toggleTick(stop.clue.place);
    } else if (stop?.slot?.ink === "triangle" && !secondary) {
      this.#stroke(gesture, stop.slot, TRIANGLES[Number(origin[1] > stop.at[1])][Number(origin[0] > stop.at[0])]);
    } else if (stop?.slot) {
      this.#hand.tap(stop.slot, secondary);
    }
  }

  /**
   * @param {Gesture} gesture
   * @param {Stop | undefined} stop
   * @returns {Slot | undefined} The edge that a click means.
   */
  #edgeAt({ origin, isFinger }, stop) {
    const edge = this.#tracks.at(origin, 0.45);
    if (edge?.ink === "border") {
      return this.#tracks.beside(origin, isFinger && !this.#isTyped ? BESIDE_LINE_BY_FINGER : BESIDE_LINE);
    }
    return stop?.slot || stop?.clue ? this.#tracks.at(origin, 0.22) : edge;
  }

  /**
   * Paints what lies under a drag. Where there are lines to draw, the main button draws only those.
   * @param {Gesture} gesture
   * @param {Point} point
   */
  #sweep(gesture, point) {
    if (this.mode === "colour") return this.#colour(gesture, point);
    const [stop, [dx, dy]] = [this.#selection.under(point), gesture.heading ?? [0, 0]];
    const [slot, isThrough] = [stop?.slot, stop && distance(stop.at, point) < THROUGH * this.#opened.cell];
    if (gesture.copied) {
      const isSource = stop === this.#selection.under(gesture.origin);
      if (!slot || !isThrough || isSource || gesture.copied > slot.high) return;
      gesture.value = gesture.copied;
      this.#paint(gesture, slot);
    } else if (slot?.ink === "bar") {
      this.#stroke(gesture, slot, Math.abs(dx) > Math.abs(dy) ? LEVEL : UPRIGHT);
    } else if (slot?.ink === "stone") {
      this.#paint(gesture, slot);
    } else if (gesture.secondary) {
      const target = slot && takesDot(slot) ? slot : this.#tracks.at(point, 0.3);
      if (target) this.#paint(gesture, target);
    } else if (slot?.ink === "slash") {
      const isDiagonal = Math.min(Math.abs(dx), Math.abs(dy)) > 0.4 * Math.max(Math.abs(dx), Math.abs(dy));
      if (isThrough && isDiagonal) this.#stroke(gesture, slot, dx * dy > 0 ? FALLING : RISING);
    } else if (slot?.ink === "shade" && !this.#hasEdges) {
      this.#paint(gesture, slot);
    }
  }

  /**
   * Writes the value that a gesture points at. One that starts where that value stands rubs out.
   * @param {Gesture} gesture
   * @param {Slot} slot
   * @param {number} value
   */
  #stroke(gesture, slot, value) {
    if (gesture.value === undefined) gesture.value = this.#game.marks[slot.place] === value ? null : value;
    this.#hand.write(slot, gesture.value && value);
  }

  /**
   * @param {Gesture} gesture
   * @param {Slot} slot
   */
  #paint(gesture, slot) {
    if (gesture.value === undefined) gesture.value = this.#hand.next(slot, gesture.secondary);
    this.#hand.write(slot, gesture.value);
  }

  /**
   * @param {Gesture} gesture
   * @param {Point} point
   */
  #colour(gesture, point) {
    const [column, row] = point.map((length) => Math.floor(length / this.#opened.cell) + 1);
    const [width, height] = this.#opened.size.split("x").map(Number);
    if (Math.min(column, row) < 1 || column > width || row > height) return;
    const place = `r${row}c${column}`;
    if (gesture.value === undefined) gesture.value = this.#hand.nextColour(place, gesture.secondary);
    this.#game.add({ place, colour: gesture.value });
  }
}
