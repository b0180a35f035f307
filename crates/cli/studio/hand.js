// The moves that a player can make at a place. What each does follows from the ink of its slot, whatever the genre.

/** @typedef {import("./api.js").Slot} Slot */

const DOT = 0;
/** A number that is not known yet. */
const CIRCLE = -1;
/** Black, then white. */
const STONES = [1, 0];
const COLOURS = [1, 2];

/** @type {(slot: Slot) => boolean} */
export const isTyped = (slot) => slot.ink === "number" || slot.ink === "symbol";
/** @type {(slot: Slot) => boolean} */
export const takesDot = (slot) => slot.low === 0 && slot.ink !== "symbol" && slot.ink !== "stone";

/**
 * @param {number[]} round
 * @param {number | undefined} present
 * @returns {number | null} The next in a round that starts and ends with nothing.
 */
function after(round, present) {
  return round[round.indexOf(present ?? NaN) + 1] ?? null;
}

export class Hand {
  /** @type {Map<string, string[]>} */
  #objects;
  #slots;

  /**
   * @param {import("./api.js").Opened} opened
   * @param {import("./game.js").Game} game
   */
  constructor({ slots, objects }, game) {
    this.game = game;
    this.#slots = new Set(slots.map((slot) => slot.place));
    this.#objects = new Map(objects.flatMap((places) => places.map((place) => [place, places])));
  }

  /**
   * @param {Slot} slot
   * @returns {string[]} The places that are drawn and rubbed out with it, its own among them.
   */
  objectOf({ place }) {
    return this.#objects.get(place)?.filter((own) => this.#slots.has(own)) ?? [place];
  }

  /**
   * @param {Slot} slot
   * @param {number | null} value
   */
  write(slot, value) {
    this.game.add(...this.objectOf(slot).map((place) => ({ place, value })));
  }

  /**
   * The value after the present one, in the round that a button goes through.
   * @param {Slot} slot
   * @param {boolean} secondary
   * @returns {number | null}
   */
  next(slot, secondary) {
    const present = this.game.marks[slot.place];
    if (secondary && takesDot(slot)) return after([DOT, ...(isTyped(slot) ? [CIRCLE] : [])], present);
    const round = slot.ink === "stone" ? STONES : Array.from({ length: slot.high }, (_, index) => index + 1);
    return after(secondary ? round.toReversed() : round, present);
  }

  /**
   * @param {Slot} slot
   * @param {boolean} secondary
   */
  tap(slot, secondary) {
    if (slot.ink === "order") this.#takeInTurn(slot);
    else if (!isTyped(slot) || (secondary && takesDot(slot))) this.write(slot, this.next(slot, secondary));
  }

  /**
   * Gives a place the lowest number that is free. A place that has one is put back, with those that follow on from it.
   * @param {Slot} slot
   */
  #takeInTurn({ place }) {
    const { marks } = this.game;
    const placeOf = new Map(Object.entries(marks).map(([own, number]) => [number, own]));
    const run = [];
    let number = marks[place] ?? 1;
    for (let own; (own = placeOf.get(number)); number++) run.push(own);
    if (place in marks) this.game.add(...[place, ...run].map((own) => ({ place: own, value: null })));
    else this.game.add({ place, value: number });
  }

  /**
   * @param {Slot} slot
   * @param {number} value
   */
  toggleNote({ place }, value) {
    const old = this.game.sheet.notes[place] ?? [];
    const notes = old.includes(value) ? old.filter((note) => note !== value) : [...old, value].sort((a, b) => a - b);
    this.game.add({ place, value: null }, { place, notes });
  }

  /**
   * Rubs out a value, which shows the notes under it again, or else the notes.
   * @param {Slot} slot
   */
  erase(slot) {
    if (slot.place in this.game.marks) this.write(slot, null);
    else this.game.add({ place: slot.place, notes: null });
  }

  /**
   * @param {string} place
   * @param {boolean} secondary
   * @returns {number | null}
   */
  nextColour(place, secondary) {
    return after(secondary ? COLOURS.toReversed() : COLOURS, this.game.sheet.colour[place]);
  }
}
