// A draft is its text, even one that cannot be read, with the texts before it. Every edit goes through the engine.

import { call, Refusal, serial } from "./api.js";
import { attempt, notify } from "./dom.js";
import { Entry, freshId, stamp, storedIds } from "./store.js";
import { t } from "./words.js";

/** @typedef {import("./api.js").Drafted} Drafted */
/** @typedef {{tool?: string, symmetry: string, showsForced: boolean}} Settings */
/** @typedef {{stroke: string, symmetry: string, edits: object[]}} Batch */

/**
 * @typedef {object} Saved
 * @property {number} version
 * @property {string} genre
 * @property {string[]} history
 * @property {number} position The index of the text in hand.
 * @property {Batch[]} pending Edits that the engine has not made yet.
 * @property {Settings} settings
 * @property {number} [updated]
 */

/** The most characters of history. A browser stores some five million in all, so twenty such drafts still fit. */
const MOST_HISTORY = 200_000;

/**
 * @param {string} id
 * @returns {Entry<Saved>}
 */
export function draftEntry(id) {
  return new Entry(
    "draft",
    id,
    ({ genre, history, position, pending, settings }) =>
      typeof genre === "string" &&
      Array.isArray(history) &&
      history.every((text) => typeof text === "string") &&
      position in history &&
      Array.isArray(pending) &&
      typeof settings?.symmetry === "string",
  );
}

/**
 * @param {Omit<Saved, "version">} saved
 * @param {AbortSignal} signal
 * @returns {Promise<Drafted>} The latest of its texts that can be read.
 */
export async function lastReadable({ genre, history, position }, signal) {
  for (const puzzle of history.slice(0, position + 1).reverse()) {
    try {
      return await call("draft", { puzzle, bare: genre }, signal);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return call("draft", { genre }, signal);
}

export class Draft {
  /** @type {string | undefined} Why the text cannot be read. `drafted` is then of an earlier one. */
  fault;
  /** @type {() => void} */
  onChange = () => {};
  /** @type {(puzzle: string) => void} Gets a text of another genre, which this draft does not keep. */
  onOtherGenre = () => {};
  /** @type {string | undefined} The text that `drafted` or `fault` is about. */
  #read;
  /** @type {{stroke: string, history: string[], position: number} | undefined} How things stood before the last stroke. */
  #before;
  #entry;
  #state;
  #signal;

  /**
   * @param {Entry<Saved>} entry
   * @param {Omit<Saved, "version">} state
   * @param {Drafted} drafted
   * @param {AbortSignal} signal
   */
  constructor(entry, state, drafted, signal) {
    this.#entry = entry;
    this.#state = state;
    this.drafted = drafted;
    this.#signal = signal;
    entry.watch(() => this.#catchUp() && attempt(this.settle), signal);
  }

  /**
   * @param {string} id
   * @param {AbortSignal} signal
   * @returns {Promise<Draft | undefined>}
   */
  static async stored(id, signal) {
    const entry = draftEntry(id);
    const saved = entry.news();
    return saved && new Draft(entry, saved, await lastReadable(saved, signal), signal);
  }

  /**
   * A new draft, which is saved from its first change.
   * @param {Drafted} drafted
   * @param {AbortSignal} signal
   * @returns {Draft}
   */
  static of(drafted, signal) {
    const settings = { symmetry: "none", showsForced: true };
    const state = { genre: drafted.genre, history: [drafted.puzzle], position: 0, pending: [], settings };
    return new Draft(draftEntry(freshId()), state, drafted, signal);
  }

  /**
   * @param {string} text
   * @returns {string | undefined} The id of a stored draft that stands at this text.
   */
  static find(text) {
    return storedIds("draft").find((id) => {
      const saved = draftEntry(id).news();
      return saved?.history[saved.position] === text;
    });
  }

  get id() {
    return this.#entry.id;
  }

  get text() {
    return this.#state.history[this.#state.position];
  }

  get settings() {
    return this.#state.settings;
  }

  get canUndo() {
    return this.#state.position > 0;
  }

  get canRedo() {
    return this.#state.position < this.#state.history.length - 1;
  }

  /** @returns {boolean} Whether another tab has changed it. That tab makes its own pending edits. */
  #catchUp() {
    const saved = this.#entry.news();
    if (saved) [this.#state, this.#before] = [{ ...saved, pending: this.#state.pending }, undefined];
    return saved !== undefined;
  }

  #save() {
    this.#state.updated = stamp(this.#state.updated ?? 0);
    this.#entry.write(this.#state);
  }

  /**
   * Changes the state, saves it at once, and has the engine catch up.
   * @param {() => void} change
   * @returns {Promise<void>}
   */
  #change(change) {
    this.#catchUp();
    change();
    this.#save();
    return attempt(this.settle);
  }

  /**
   * @param {string} text
   * @param {string} stroke Texts of one stroke are undone together.
   */
  #push(text, stroke) {
    if (text === this.text) return;
    if (this.#before?.stroke !== stroke) this.#before = { ...this.#state, stroke };
    const history = [...this.#before.history.slice(0, this.#before.position + 1), text];
    let length = history.reduce((sum, each) => sum + each.length, 0);
    while (length > MOST_HISTORY && history.length > 2) length -= history.shift()?.length ?? 0;
    Object.assign(this.#state, { history, position: history.length - 1 });
  }

  /** @param {Partial<Settings>} settings */
  adjust(settings) {
    return this.#change(() => Object.assign(this.#state.settings, settings));
  }

  /**
   * @param {string} text
   * @param {string} [stroke]
   */
  replace(text, stroke = freshId()) {
    return this.#change(() => this.#push(text, stroke));
  }

  /**
   * @param {object} edit
   * @param {string} [stroke]
   */
  edit(edit, stroke = freshId()) {
    return this.#change(() => {
      const { pending, settings } = this.#state;
      if (pending.at(-1)?.stroke !== stroke) pending.push({ stroke, symmetry: settings.symmetry, edits: [] });
      pending[pending.length - 1].edits.push(edit);
    });
  }

  /**
   * Takes a stroke back, as if it had never begun.
   * @param {string} stroke
   */
  retract(stroke) {
    const { pending } = this.#state;
    if (this.#before?.stroke !== stroke && pending.at(-1)?.stroke !== stroke) return;
    this.#change(() => {
      this.#state.pending = pending.filter((batch) => batch.stroke !== stroke);
      this.#rollBack(stroke);
    });
  }

  /** @param {string | undefined} stroke */
  #rollBack(stroke) {
    if (!this.#before || this.#before.stroke !== stroke) return;
    Object.assign(this.#state, { history: this.#before.history, position: this.#before.position });
    this.#before = undefined;
  }

  /** @param {number} steps */
  async travel(steps) {
    await this.settle();
    await this.#change(() => {
      if (steps < 0 ? this.canUndo : this.canRedo) this.#state.position += steps;
      this.#before = undefined;
    });
  }

  /** @returns {Promise<Drafted>} The draft with all that was typed. It fails if that cannot be read. */
  async current() {
    await this.settle();
    if (this.fault) throw new Error(t("The text cannot be read. Mend it, or undo."));
    return this.drafted;
  }

  /** Reads the text if it is new, and makes the pending edits. */
  settle = serial(async () => {
    const [before, fault] = [this.drafted, this.fault];
    while (this.#read !== this.text || this.#state.pending.length) {
      await (this.#read === this.text ? this.#makeEdits() : this.#readText());
    }
    if (before !== this.drafted || fault !== this.fault) this.onChange();
  });

  /**
   * @param {object} request
   * @returns {Promise<Drafted | Refusal>}
   */
  #ask(request) {
    return call("draft", { puzzle: this.text, bare: this.#state.genre, ...request }, this.#signal).catch((error) => {
      if (error instanceof Refusal) return error;
      throw error;
    });
  }

  async #readText() {
    const [text, answer] = [this.text, await this.#ask({})];
    if (text !== this.text) return;
    if (answer instanceof Refusal) {
      this.fault = answer.message;
    } else if (answer.genre === this.#state.genre) {
      [this.drafted, this.fault] = [answer, undefined];
    } else {
      this.fault = t("This is a puzzle of another genre.");
      this.#rollBack(this.#before?.stroke);
      this.#save();
      if (text !== this.text) this.onOtherGenre(answer.puzzle);
    }
    this.#read = text;
  }

  async #makeEdits() {
    const [text, batch] = [this.text, this.#state.pending[0]];
    const [count, { symmetry, edits }] = [batch.edits.length, batch];
    const answer = this.fault
      ? new Refusal(t("The text cannot be read. Mend it, or undo."))
      : await this.#ask({ symmetry, edits });
    if (text !== this.text || batch !== this.#state.pending[0]) return;
    edits.splice(0, count);
    if (!edits.length) this.#state.pending.shift();
    if (answer instanceof Refusal) {
      notify(answer.message);
      // A copy, so that the controls are set back to what holds.
      this.drafted = { ...this.drafted };
    } else {
      this.#push(answer.puzzle, batch.stroke);
      [this.drafted, this.#read] = [answer, answer.puzzle];
    }
    this.#save();
  }
}
