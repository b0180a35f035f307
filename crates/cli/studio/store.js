// All that the page keeps: games and drafts in the browser's local storage, which every tab shares.

import { notify } from "./dom.js";
import { t } from "./words.js";

/** @typedef {"game" | "clock" | "draft"} Kind */

/** The newest version of each saved form. Every later studio must open these, and all before them. */
export const VERSIONS = { game: 2, clock: 1, draft: 1 };

/** @type {(kind: Kind) => string} */
const prefix = (kind) => `enpitsu:${kind}:`;

/**
 * One record in the store.
 * @template {{version: number, updated?: number}} Saved
 */
export class Entry {
  #key;
  /** @type {string | null} The text that this tab last read or wrote. */
  #seen = null;
  /** @type {string | undefined} Why it cannot be read. What cannot be read is not written over. */
  #fault;

  /**
   * @param {Kind} kind
   * @param {string} id
   * @param {(saved: Saved) => boolean} isSound
   */
  constructor(kind, id, isSound) {
    this.kind = kind;
    this.id = id;
    this.isSound = isSound;
    this.#key = prefix(kind) + id;
  }

  /** @returns {Saved | undefined} What is stored, if this tab has not seen it yet. */
  news() {
    try {
      const text = localStorage.getItem(this.#key);
      if (text === this.#seen) return undefined;
      [this.#seen, this.#fault] = [text, undefined];
      return text === null ? undefined : this.accept(JSON.parse(text));
    } catch (error) {
      this.#fault = error instanceof Error ? error.message : `${error}`;
      return undefined;
    }
  }

  /**
   * @param {Saved} saved
   * @returns {Saved} The same, unless it cannot be used.
   */
  accept(saved) {
    if (saved?.version > VERSIONS[this.kind])
      throw new Error(t("it was saved by a newer studio, and is left as it is."));
    if (!saved || !this.isSound(saved)) throw new Error(t("what was saved is damaged, and is left as it is."));
    return saved;
  }

  /** @returns {boolean} Whether it may be written. If not, the user is told why. */
  ensureWritable() {
    if (this.#fault) notify(t("Your work here is not saved: {cause}", { cause: this.#fault }));
    return !this.#fault;
  }

  /**
   * @param {Omit<Saved, "version">} fields
   * @returns {boolean} Whether it is saved.
   */
  write(fields) {
    if (!this.ensureWritable()) return false;
    try {
      const text = JSON.stringify({ ...fields, version: VERSIONS[this.kind] });
      localStorage.setItem(this.#key, text);
      this.#seen = text;
      return true;
    } catch {
      notify(t("Your work is not saved: the browser's storage is full or turned off."));
      return false;
    }
  }

  remove() {
    localStorage.removeItem(this.#key);
  }

  /**
   * @param {() => unknown} look Is called when another tab may have written it.
   * @param {AbortSignal} signal
   */
  watch(look, signal) {
    addEventListener("storage", (event) => event.key === this.#key && look(), { signal });
    addEventListener("pageshow", look, { signal });
  }
}

/**
 * @param {Kind} kind
 * @returns {string[]}
 */
export function storedIds(kind) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix(kind)));
    return keys.map((key) => key.slice(prefix(kind).length));
  } catch {
    return [];
  }
}

/**
 * The time of a change, which is later than that of the last even if the clock says otherwise.
 * @param {number} last
 * @returns {number}
 */
export function stamp(last) {
  return Math.max(Date.now(), last + 1);
}

/** @returns {string} */
export function freshId() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}
