// The verbs as methods, wherever the modules run.

import { Instance } from "./instance.js";

/** @typedef {import("./instance.js").Part} Part */
/** @typedef {import("./index.js").Engine} Engine */
/** @typedef {{part: Part, message: {verb: string, request: object}, seconds: number}} Job */
/** @typedef {(job: Job, signal?: AbortSignal) => Promise<any>} Runner */
/** @typedef {(part: Part) => Promise<WebAssembly.Module>} Compiler */

/** @type {import("./index.js").Verb[]} */
const VERBS = [
  "genres",
  "techniques",
  "solve",
  "check",
  "explain",
  "hint",
  "grade",
  "review",
  "key",
  "convert",
  "minimize",
  "generate",
  "render",
  "open",
  "view",
  "mistakes",
  "draft",
  "assess",
  "suggest",
  "task",
  "score",
  "move",
];
/** If time runs out, these have nothing to give. */
const ALL_OR_NOTHING = new Set(["check", "review", "generate", "render", "suggest", "score", "move"]);
/** Seconds, as on the command line. */
const USUAL_TIMEOUT = 60;

export class EnpitsuError extends Error {
  name = "EnpitsuError";

  /** @param {{error: string, kind: import("./index.js").ErrorKind, line?: number, column?: number, genres?: string[]}} response */
  constructor({ error, kind, line, column, genres }) {
    super(error);
    this.kind = kind;
    this.line = line;
    this.column = column;
    this.genres = genres;
  }
}

/**
 * Makes a thing for each part when it is first needed. One that fails, as a download may, is tried again next time.
 * @template T
 * @param {(part: Part) => Promise<T>} make
 * @returns {(part: Part) => Promise<T>}
 */
export function lazily(make) {
  /** @type {Partial<Record<Part, Promise<T>>>} */
  const made = {};
  return (part) =>
    (made[part] ??= make(part).catch((error) => {
      delete made[part];
      throw error;
    }));
}

/**
 * @param {Runner} run
 * @param {() => void} close
 * @returns {Engine}
 */
export function engineOver(run, close) {
  /** @type {Engine["respond"]} */
  async function respond(verb, request = {}, { signal } = {}) {
    const [start, timeout] = [performance.now(), request.timeout ?? USUAL_TIMEOUT];
    if (typeof timeout !== "number" || !(timeout >= 0)) {
      return { status: "error", kind: "invalid-request", error: "expected a number of seconds in the field `timeout`" };
    }
    signal?.throwIfAborted();
    const part = verb === "render" ? "print" : "engine";
    const response = await run({ part, message: { verb, request }, seconds: timeout || Infinity }, signal);
    return { ...response, ms: performance.now() - start };
  }

  const method = (/** @type {string} */ verb) => async (/** @type {any} */ request, /** @type {any} */ options) => {
    const response = await respond(verb, typeof request === "string" ? { puzzle: request } : request, options);
    if (response.status === "error") throw new EnpitsuError(response);
    if (response.status === "unknown" && ALL_OR_NOTHING.has(verb)) {
      throw new EnpitsuError({ kind: "out-of-budget", error: "time ran out; a longer timeout may help" });
    }
    return response;
  };
  return /** @type {Engine} */ ({ respond, close, ...Object.fromEntries(VERBS.map((verb) => [verb, method(verb)])) });
}

/**
 * @param {Compiler} compile
 * @returns {Promise<Engine>} An engine that works on the caller's thread.
 */
export async function onThisThread(compile) {
  const instance = lazily(async (part) => new Instance(await compile(part)));
  await instance("engine");
  return engineOver(
    async ({ part, message, seconds }) => (await instance(part)).run(part, message, seconds),
    () => {},
  );
}
