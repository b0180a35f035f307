// The engine in workers. Calls that only draw have a worker of their own, so they never wait for a search,
// and a small module of their own, so that the first board waits for less to download.

import { engineOver, lazily } from "./engine.js";

/** @typedef {import("./engine.js").Job} Job */
/** @typedef {{post: (message: object) => void, stop: () => void}} Thread */
/** @typedef {(answer: (response: object) => void, fail: (cause: string) => void) => Thread} Spawner */

const QUICK_VERBS = new Set(["genres", "open", "view", "draft"]);
/** So a hint or an assistant need not wait for a long review. Each worker may hold much memory. */
const SEARCHES_AT_ONCE = 2;
/** A cancelled call gets this many milliseconds to end by itself, which is cheaper than a new worker. */
const GRACE = 50;

/** One worker, which is started when it is needed, and again after it was stopped. */
class Seat {
  /** @type {Thread | undefined} */
  #thread;
  /** @type {(response: object) => void} */
  #answer = () => {};
  #spawn;

  /** @param {Spawner} spawn */
  constructor(spawn) {
    this.#spawn = spawn;
  }

  /** @param {string} cause */
  stop = (cause) => {
    this.#thread?.stop();
    this.#thread = undefined;
    this.#answer({ status: "error", kind: "crash", error: `the engine stopped and was restarted: ${cause}` });
  };

  /**
   * @param {Job & {module: WebAssembly.Module}} job
   * @param {AbortSignal} signal
   * @returns {Promise<{kind?: string}>}
   */
  async run(job, signal) {
    /** @type {Thread} */
    const thread = (this.#thread ??= this.#spawn(
      (response) => thread === this.#thread && this.#answer(response),
      (cause) => thread === this.#thread && this.stop(cause),
    ));
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;
    const cancel = () => (timer = setTimeout(this.stop, GRACE, "cancelled"));
    signal.addEventListener("abort", cancel);
    try {
      return await new Promise((resolve) => {
        this.#answer = resolve;
        thread.post(job);
      });
    } finally {
      signal.removeEventListener("abort", cancel);
      clearTimeout(timer);
    }
  }
}

/** Calls that take turns at some workers. */
class Lane {
  /** @type {((seat: Seat) => void)[]} */
  #waiting = [];
  #free;

  /** @param {Seat[]} seats */
  constructor(seats) {
    this.seats = seats;
    this.#free = [...seats];
  }

  /** @type {Seat["run"]} */
  async run(job, signal) {
    /** @type {Seat} */
    const seat = this.#free.pop() ?? (await new Promise((resolve) => this.#waiting.push(resolve)));
    try {
      signal.throwIfAborted();
      const response = await seat.run(job, signal);
      signal.throwIfAborted();
      return response;
    } finally {
      const next = this.#waiting.shift();
      if (next) next(seat);
      else this.#free.push(seat);
    }
  }
}

/**
 * @param {import("./engine.js").Compiler} compile
 * @param {Spawner} spawn
 * @returns {Promise<import("./index.js").Engine>}
 */
export async function inWorkers(compile, spawn) {
  const [module, closing] = [lazily(compile), new AbortController()];
  const [quick, searching, printing] = [1, SEARCHES_AT_ONCE, 1].map(
    (length) => new Lane(Array.from({ length }, () => new Seat(spawn))),
  );
  await module("player");
  return engineOver(
    async (job, signal) => {
      const ending = AbortSignal.any([closing.signal, signal ?? []].flat());
      const run = async (/** @type {Lane} */ lane, /** @type {Job["part"]} */ part) =>
        lane.run({ ...job, part, module: await module(part) }, ending);
      if (job.part === "print") return run(printing, "print");
      const response = QUICK_VERBS.has(job.message.verb) && (await run(quick, "player"));
      // The small module stops at the rare check that needs search.
      return response && response.kind !== "crash" ? response : run(searching, "engine");
    },
    () => {
      closing.abort();
      for (const lane of [quick, searching, printing]) lane.seats.forEach((seat) => seat.stop("closed"));
    },
  );
}
