// The engine's JSON API, which docs/api.md describes.

import { send } from "./engine.js";
import { language, t } from "./words.js";

/** @typedef {import("../../../web/package/api.js").Genre} Genre */
/** @typedef {import("../../../web/package/api.js").Given} Given */
/** @typedef {import("../../../web/package/api.js").Marks} Marks */
/** @typedef {import("../../../web/package/api.js").Passage} Passage */
/** @typedef {import("../../../web/package/api.js").Responses} Responses */
/** @typedef {import("../../../web/package/api.js").Review} Review */
/** @typedef {import("../../../web/package/api.js").Slot} Slot */
/** @typedef {import("../../../web/package/api.js").Statement} Statement */
/** @typedef {import("../../../web/package/api.js").Step} Step */
/** @typedef {import("../../../web/package/api.js").Tool} Tool */
/** @typedef {import("../../../web/package/api.js").Wall} Wall */
/** @typedef {Responses["open"]} Opened */
/** @typedef {Responses["draft"]} Drafted */

/** The engine's answer to a bad request, as against no answer at all. */
export class Refusal extends Error {
  /** @type {string[]} For a drawing that names no genre: those that it fits, best first. */
  genres = [];
}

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
  if (response.status === "error") throw Object.assign(new Refusal(response.error), { genres: response.genres ?? [] });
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
