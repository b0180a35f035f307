// A game in progress, as a log of moves. Undo, redo, a trial and the saved form all replay that one log.

import { Entry, stamp } from "./store.js";

/** @typedef {import("./api.js").Marks} Marks */

/**
 * @typedef {object} Change It has one field besides its place. `null` rubs out.
 * @property {string} place
 * @property {number | null} [value]
 * @property {number[] | null} [notes]
 * @property {true | null} [tick]
 * @property {number | null} [colour]
 */

/**
 * @typedef {object} Saved
 * @property {number} version
 * @property {Change[][]} moves
 * @property {number} position How many of the moves are made. The rest can be redone.
 * @property {number} seconds
 * @property {number} [trial] How many of the moves came before the trial, during one.
 * @property {number} [updated]
 */

/** @typedef {{value: Marks, notes: Record<string, number[]>, tick: Record<string, true>, colour: Marks}} Sheet */

const LAYERS = /** @type {const} */ (["value", "notes", "tick", "colour"]);

/**
 * @param {string} puzzle As `open` writes it.
 * @returns {Entry<Saved>}
 */
export function gameEntry(puzzle) {
  const isMove = (/** @type {Change[]} */ move) => Array.isArray(move) && move.every((change) => change?.place);
  return new Entry(
    "game",
    puzzle,
    ({ moves, position, seconds }) =>
      Array.isArray(moves) && moves.every(isMove) && position >= 0 && position <= moves.length && seconds >= 0,
  );
}

/**
 * The time since a game's last move is kept apart, so that a tab which only watched never writes moves.
 * @param {string} puzzle
 * @returns {Entry<{version: number, seconds: number}>}
 */
export function clockEntry(puzzle) {
  return new Entry("clock", puzzle, ({ seconds }) => seconds >= 0);
}

/**
 * @param {Sheet} sheet
 * @param {Change} change
 * @returns {boolean} Whether that made a difference.
 */
function apply(sheet, change) {
  const layer = LAYERS.find((name) => name in change) ?? "value";
  const [held, given] = [/** @type {Record<string, unknown>} */ (sheet[layer]), change[layer]];
  const before = `${held[change.place]}`;
  if (given === null || (Array.isArray(given) && !given.length)) delete held[change.place];
  else held[change.place] = given;
  return before !== `${held[change.place]}`;
}

/**
 * @param {{moves: Change[][], position: number}} log
 * @returns {Sheet} What is on the board.
 */
export function replay({ moves, position }) {
  const sheet = { value: {}, notes: {}, tick: {}, colour: {} };
  for (const change of moves.slice(0, position).flat()) apply(sheet, change);
  return sheet;
}

/**
 * @param {Sheet} sheet
 * @returns {Change[]} The move that rubs it all out.
 */
function wipe(sheet) {
  return LAYERS.flatMap((layer) => Object.keys(sheet[layer]).map((place) => ({ place, [layer]: null })));
}

/**
 * Two games of one puzzle as one, in which Undo leads back through the later to the earlier.
 * @param {Saved} a
 * @param {Saved} b
 * @returns {Saved}
 */
export function merged(a, b) {
  const [earlier, later] = (a.updated ?? 0) < (b.updated ?? 0) ? [a, b] : [b, a];
  const made = earlier.moves.slice(0, earlier.position);
  if (JSON.stringify(later.moves).includes(JSON.stringify(made).slice(1, -1))) return later;
  const before = [...made, wipe(replay(earlier))];
  const trial = later.trial === undefined ? undefined : before.length + later.trial;
  return { ...later, moves: [...before, ...later.moves], position: before.length + later.position, trial };
}

export class Game {
  sheet = replay({ moves: [], position: 0 });
  /** @type {() => void} */
  onChange = () => {};
  /** @type {Omit<Saved, "version">} */
  #log = { moves: [], position: 0, seconds: 0 };
  /** @type {Change[]} The move in hand, which is not in the log until it ends. */
  #open = [];
  #entry;
  #clock;

  /**
   * Takes up the puzzle's saved game if there is one, and follows it in other tabs.
   * @param {string} puzzle
   * @param {AbortSignal} signal
   */
  constructor(puzzle, signal) {
    this.#entry = gameEntry(puzzle);
    this.#clock = clockEntry(puzzle);
    this.#catchUp();
    this.#entry.ensureWritable();
    this.#entry.watch(() => this.#catchUp() && this.onChange(), signal);
  }

  /** @returns {boolean} Whether another tab has played on. */
  #catchUp() {
    const saved = this.#entry.news();
    const seconds = Math.max(this.seconds, saved?.seconds ?? 0, this.#clock.news()?.seconds ?? 0);
    this.#log = { ...(saved ?? this.#log), seconds };
    if (saved) this.#replay();
    return saved !== undefined;
  }

  #replay() {
    this.sheet = replay(this.#log);
    this.#open.forEach((change) => apply(this.sheet, change));
  }

  /** @param {Partial<Saved>} fields */
  #record(fields) {
    Object.assign(this.#log, fields, { updated: stamp(this.#log.updated ?? 0) });
    this.#entry.write(this.#log);
    this.#replay();
    this.onChange();
  }

  get marks() {
    return this.sheet.value;
  }

  get seconds() {
    return this.#log.seconds;
  }

  get isBegun() {
    return this.#log.moves.length > 0;
  }

  get canUndo() {
    return this.#log.position > (this.#log.trial ?? 0);
  }

  get canRedo() {
    return this.#log.position < this.#log.moves.length;
  }

  /** @returns {string[] | undefined} The places that were written during the trial, if there is one. */
  get tried() {
    const { moves, position, trial } = this.#log;
    if (trial === undefined) return undefined;
    const changes = [...moves.slice(trial, position).flat(), ...this.#open];
    return changes.filter((change) => "value" in change).map((change) => change.place);
  }

  countSecond() {
    this.#log.seconds++;
  }

  saveTime() {
    if (this.#catchUp()) this.onChange();
    if (this.isBegun) this.#clock.write({ seconds: this.seconds });
  }

  /**
   * Adds changes to the move in hand, which one undo takes back as a whole. One that changes nothing is left out.
   * @param {...Change} changes
   */
  add(...changes) {
    if (!this.#open.length) this.#catchUp();
    const real = changes.filter((change) => apply(this.sheet, change));
    this.#open = this.#open.concat(real);
    if (real.length) this.onChange();
  }

  /** @param {string} place A clue, which is ticked off or has its tick taken away in the move in hand. */
  toggleTick(place) {
    this.add({ place, tick: this.sheet.tick[place] ? null : true });
  }

  /** @param {boolean} [joins] Makes it part of the move before, as a second digit is. */
  endMove(joins = false) {
    if (!this.#open.length) return;
    this.#catchUp();
    const moves = this.#log.moves.slice(0, this.#log.position);
    moves.push([...((joins && this.canUndo && moves.pop()) || []), ...this.#open.splice(0)]);
    this.#record({ moves, position: moves.length });
  }

  /** Takes the move in hand back, as if it had never begun. */
  cancelMove() {
    if (!this.#open.splice(0).length) return;
    this.#replay();
    this.onChange();
  }

  /**
   * Makes one move of these marks.
   * @param {Marks} marks
   */
  write(marks) {
    this.add(...Object.entries(marks).map(([place, value]) => ({ place, value })));
    this.endMove();
  }

  /**
   * Rubs everything out and writes these marks, as a move that can be undone.
   * @param {Marks} marks
   */
  startOver(marks) {
    this.add(...wipe(this.sheet));
    this.write(marks);
  }

  /** @param {number} steps -1 undoes a move, and 1 redoes one. */
  travel(steps) {
    this.cancelMove();
    this.#catchUp();
    const { moves, position, trial = 0 } = this.#log;
    this.#record({ position: Math.min(Math.max(position + steps, trial), moves.length) });
  }

  beginTrial() {
    this.#catchUp();
    this.#record({ trial: this.#log.position });
  }

  /** @param {boolean} keeps If not, its moves are undone, and can be redone. */
  endTrial(keeps) {
    this.#catchUp();
    const { position, trial = position } = this.#log;
    this.#record({ position: keeps ? position : trial, trial: undefined });
  }
}
