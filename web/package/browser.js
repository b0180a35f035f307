// The package in a browser. Each file is named in the way that bundlers look for.

import { onThisThread } from "./engine.js";
import { inWorkers } from "./pool.js";

export { EnpitsuError } from "./engine.js";

/** @type {import("./engine.js").Compiler} */
async function compile(part) {
  const address = {
    engine: new URL("./engine.wasm", import.meta.url),
    player: new URL("./player.wasm", import.meta.url),
    print: new URL("./print.wasm", import.meta.url),
  }[part];
  const reply = await fetch(address);
  if (!reply.ok) throw new Error(`${address} cannot be loaded: HTTP ${reply.status}`);
  // Compiling as it arrives would need the host to know the media type of WebAssembly.
  return WebAssembly.compile(await reply.arrayBuffer());
}

/** @type {import("./pool.js").Spawner} */
function spawn(answer, fail) {
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.addEventListener("message", (event) => answer(event.data));
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    fail(event.message ?? "its worker cannot be loaded");
  });
  return { post: (message) => worker.postMessage(message), stop: () => worker.terminate() };
}

/** @type {typeof import("./index.js").load} */
export function load({ workers = false } = {}) {
  return workers ? inWorkers(compile, spawn) : onThisThread(compile);
}
