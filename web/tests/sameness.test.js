// WebAssembly, with its 32-bit sizes, gives what the native program gives.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startServer } from "../../browser-tests/studio.js";
import { load } from "../../target/web/package/node.js";

/** More can be asked for, as in `SEEDS=10`. */
const SEEDS = Number(process.env.SEEDS ?? 1);
const [native, engine] = [await startServer(), await load({ workers: true })];
after(native.stop);

async function both(verb, request) {
  const [theirs, ours] = await Promise.all([native.call(verb, request), engine.respond(verb, request)]);
  assert.deepEqual({ ...ours, ms: 0 }, { ...theirs, ms: 0 }, `${verb} ${JSON.stringify(request)}`);
  return ours;
}

for (const { genre } of (await both("genres", {})).genres) {
  test(`${genre} has the same puzzles and steps`, async () => {
    for (let turn = 0; turn < SEEDS; turn++) {
      const difficulty = ["medium", "easy", "hard"][turn % 3];
      // A seed of over 32 bits.
      const { puzzle, solution, status } = await both("generate", { genre, difficulty, seed: 2 ** 40 + turn });
      assert.equal(status, "unique");
      for (const verb of ["explain", "open", "view", "draft"]) await both(verb, { puzzle, solution });
    }
  });
}
