// A browser's worker, which runs the jobs of one module.

import { Instance } from "./instance.js";

/** @type {Instance | undefined} */
let instance;

addEventListener("message", ({ data: { module, part, message, seconds } }) => {
  (instance ??= new Instance(module))
    .run(part, message, seconds)
    .then((response) => postMessage(response), reportError);
});
