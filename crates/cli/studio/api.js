// The engine's JSON API, which docs/api.md describes.

import { send } from "./engine.js";
import { language, t } from "./words.js";

/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {Record<string, number>} Marks */

/**
 * @typedef {object} Genre
 * @property {string} genre
 * @property {string} name
 * @property {string} japanese
 * @property {string[]} aliases
 * @property {string} size
 * @property {{rule: string, text: string}[]} rules
 * @property {string} notes
 * @property {{name: string, text: string}[]} variants
 * @property {string} example
 */

/**
 * @typedef {object} Slot A place that a player fills in. An edge has `ends`, and any other place an `outline`.
 * @property {string} place
 * @property {string} name
 * @property {string} ink
 * @property {number} low
 * @property {number} high
 * @property {[Point, Point]} [ends]
 * @property {Point[][]} [outline]
 * @property {string[]} [symbols]
 * @property {"corner" | "middle"} [printed]
 */

/** @typedef {{place: string, outline: Point[][], given?: number}} Given A clue, as a player meets it. */

/**
 * @typedef {object} Opened
 * @property {string} genre
 * @property {string} puzzle
 * @property {string} size
 * @property {string} [title]
 * @property {string} [author]
 * @property {number} cell
 * @property {Slot[]} slots
 * @property {string[][]} objects
 * @property {boolean} copies
 * @property {Given[]} clues
 * @property {string[]} list
 * @property {Marks} marks
 * @property {string[]} [warnings]
 */

/** @typedef {{kind: string, place: string, value?: number}} Statement */
/** @typedef {{sets: Statement[], breaks?: string[]}} Link */
/** @typedef {{first: number, last: number, text: string, key: boolean, told: number[]}} Passage */

/**
 * @typedef {object} Step
 * @property {number} tier
 * @property {string} name
 * @property {string} text
 * @property {Statement[]} sets
 * @property {Statement[]} uses
 * @property {string[]} [chain]
 * @property {Link[]} [links]
 */

/**
 * @typedef {object} Tool
 * @property {string} name
 * @property {number | null} most
 * @property {boolean} stamp
 * @property {boolean} lettered
 * @property {string | null} covered_by
 * @property {string[]} holds
 * @property {Record<string, Point>} places
 */

/** @typedef {{place: string, ends: [Point, Point], on: boolean}} Wall */
/** @typedef {{tools: Tool[], walls: Wall[], clues: Record<string, string>}} DraftBoard */

/**
 * @typedef {object} Drafted
 * @property {string} genre
 * @property {string} puzzle
 * @property {string} size
 * @property {string} [title]
 * @property {string} [author]
 * @property {string[]} variants
 * @property {string} [problem]
 * @property {string[]} warnings
 * @property {string} svg
 * @property {number} cell
 * @property {DraftBoard} [board]
 */

/**
 * @typedef {object} Technique
 * @property {string} technique
 * @property {string} name
 * @property {string} text
 * @property {string} step
 * @property {string} svg
 * @property {boolean} [assumes_uniqueness]
 */

/**
 * @typedef {object} Review
 * @property {string} status
 * @property {{givens: string[], rooms: string[]}} symmetry
 * @property {boolean} [size_ok]
 * @property {boolean} [aspect_ok]
 * @property {string[]} redundant
 * @property {string[]} unused
 * @property {boolean} [spike]
 * @property {string[]} way_in
 */

/**
 * @typedef {object} Responses
 * @property {{genres: Genre[]}} genres
 * @property {Opened} open
 * @property {{status: string, genre: string, size: string, title?: string, svg: string, violations: {message: string}[]}} view
 * @property {{status: string, mistakes?: string[]}} mistakes
 * @property {{status: string, look?: string[], before?: Step[], step?: Step, mistakes?: string[]}} hint
 * @property {{status: string, steps: Step[], passages: Passage[], contradiction?: string}} explain
 * @property {{techniques: Technique[]}} techniques
 * @property {{status: string, puzzle?: string}} generate
 * @property {Drafted} draft
 * @property {{status: string, svg: string, marks: Marks, undecided: string[], conflict: string[]}} assess
 * @property {{status: string, difficulty?: string, effort?: number, level?: number, bottleneck?: Step}} grade
 * @property {Review} review
 * @property {{status: string, puzzle?: string, place?: string, clue?: string}} suggest
 * @property {{status: string, puzzle?: string, removed?: string[]}} minimize
 * @property {{puzzle: string, warnings?: string[]}} convert
 * @property {{status: string, data: string, warnings: string[]}} render
 */

/** The engine's answer to a bad request, as against no answer at all. */
export class Refusal extends Error {}

/**
 * @template {keyof Responses} Verb
 * @param {Verb} verb
 * @param {object} request
 * @param {AbortSignal} [signal] Aborting also stops the engine's work.
 * @returns {Promise<Responses[Verb]>}
 */
export async function call(verb, request, signal) {
  const response = await send(verb, { ...request, lang: language }, signal);
  signal?.throwIfAborted();
  if (response.status === "error") throw new Refusal(response.error);
  return response;
}

/** @type {Promise<Genre[]> | undefined} */
let catalogue;

/** @returns {Promise<Genre[]>} */
export function allGenres() {
  catalogue ??= call("genres", {}).then((response) => response.genres);
  catalogue.catch(() => (catalogue = undefined));
  return catalogue;
}

/**
 * @param {string} id
 * @returns {Promise<Genre>}
 */
export async function findGenre(id) {
  const found = (await allGenres()).find((genre) => genre.genre === id);
  if (!found) throw new Error(t("There is no genre “{id}”.", { id }));
  return found;
}

/** A series of calls of which only the newest matters. */
export class Latest {
  #controller = new AbortController();
  #screen;

  /** @param {AbortSignal} screen Ends when the user leaves. */
  constructor(screen) {
    this.#screen = screen;
  }

  /**
   * Cancels the calls so far.
   * @returns {AbortSignal} The signal for the next ones.
   */
  renew() {
    this.#controller.abort();
    this.#controller = new AbortController();
    return AbortSignal.any([this.#screen, this.#controller.signal]);
  }
}

/**
 * Wraps a task so that it never overlaps itself. Asking while it runs makes it run once more afterwards.
 * @param {() => Promise<void>} task
 * @returns {() => Promise<void>}
 */
export function serial(task) {
  /** @type {Promise<void> | undefined} */
  let running;
  let wanted = false;
  async function drain() {
    try {
      while (wanted) {
        wanted = false;
        await task();
      }
    } finally {
      running = undefined;
    }
  }
  return () => {
    wanted = true;
    return (running ??= drain());
  };
}
