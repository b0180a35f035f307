// A thread of Node, which runs the jobs of one module.

import { parentPort } from "node:worker_threads";
import { Instance } from "./instance.js";

/** @type {Instance | undefined} */
let instance;

parentPort?.on("message", async ({ module, part, message, seconds }) => {
  parentPort?.postMessage(await (instance ??= new Instance(module)).run(part, message, seconds));
});
