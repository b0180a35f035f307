// The package in Node.

import { readFile } from "node:fs/promises";
import { Worker } from "node:worker_threads";
import { onThisThread } from "./engine.js";
import { inWorkers } from "./pool.js";

export { EnpitsuError } from "./engine.js";

/** @type {import("./engine.js").Compiler} */
async function compile(part) {
  return WebAssembly.compile(new Uint8Array(await readFile(new URL(`./${part}.wasm`, import.meta.url))));
}

/** @type {import("./pool.js").Spawner} */
function spawn(answer, fail) {
  const worker = new Worker(new URL("./node-worker.js", import.meta.url), { execArgv: [] });
  worker.on("error", (error) => fail(`${error}`));
  // An idle worker does not keep the program running.
  worker.on("message", (response) => {
    worker.unref();
    answer(response);
  });
  const post = (/** @type {object} */ message) => {
    worker.ref();
    worker.postMessage(message);
  };
  return { post, stop: () => worker.terminate() };
}

/** @type {typeof import("./index.js").load} */
export function load({ workers = false } = {}) {
  return workers ? inWorkers(compile, spawn) : onThisThread(compile);
}
