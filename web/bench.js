// Measures the built site and package, and prints a Markdown table. docs/performance.md has the results.
// The one argument is a release build of the command.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

const [PUZZLES, REPEATS] = [3, 5];
const [program, root] = [process.argv[2], join(import.meta.dirname, "..")];
/** @type {(path: string) => Promise<any>} */
const built = (path) => import(pathToFileURL(join(root, path)).href);
/** @type {import("./package/index.js").Engine} */
const engine = await (await built("target/web/package/node.js")).load();
// The tests' helper starts a server too, and would otherwise look for a debug build.
process.env.ENPITSU = program;
const { hand, cell, SITE, startStudio } = await built("browser-tests/studio.js");

/** @type {(values: number[], share?: number) => number} */
const quantile = (values, share = 0.5) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
/** @type {(name: string, result: string) => void} */
const row = (name, result) => console.log(`| ${name} | ${result} |`);

/** The best of a few runs, so that both sides are warm. */
async function solving() {
  const ratios = [];
  for (const { genre } of (await engine.genres()).genres) {
    let [native, ours] = [0, 0];
    for (let index = 0; index < PUZZLES; index++) {
      const { puzzle = "" } = await engine.generate({ genre, seed: 1, index });
      const input = `${JSON.stringify({ puzzle })}\n`.repeat(REPEATS);
      const lines = execFileSync(program, ["solve", "--json", "-j1", "-"], { input, encoding: "utf8" });
      native += Math.min(
        ...lines
          .trim()
          .split("\n")
          .map((line) => JSON.parse(line).ms),
      );
      const times = [];
      while (times.length < REPEATS) times.push((await engine.solve(puzzle)).ms);
      ours += Math.min(...times);
    }
    ratios.push(ours / native);
  }
  const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
  row(
    "Solving, over the native time: geometric mean of the genres, and the most",
    `${mean.toFixed(2)}, ${Math.max(...ratios).toFixed(2)}`,
  );
}

/** @type {(paths: string[]) => string} */
const megabytes = (paths) =>
  (paths.reduce((sum, path) => sum + gzipSync(readFileSync(join(SITE, path))).length, 0) / 1e6).toFixed(2);

/** From the click to the new picture's layout, in the page. */
async function redrawing() {
  const studio = await startStudio({ site: SITE });
  const times = [];
  for (const genre of ["nurikabe", "heyawake", "akari"]) {
    const { puzzle } = await engine.generate({ genre, size: "17x17", difficulty: "easy", seed: 1 });
    const page = await studio.visit("play", puzzle, { serviceWorkers: "block" });
    if (!times.length)
      row(
        "MB with gzip before the first puzzle can be played",
        megabytes([
          ...new Set(
            studio.files.asked.map((/** @type {string} */ path) => path.split("/some/where/")[1]).filter(Boolean),
          ),
        ]),
      );
    await page.evaluate(`{
      let start;
      window.times = [];
      addEventListener("pointerup", () => (start = performance.now()), true);
      new MutationObserver(() => {
        document.querySelector(".board svg").getBBox();
        if (start) times.push(performance.now() - start);
        start = undefined;
      }).observe(document.querySelector(".board"), { childList: true });
    }`);
    const mouse = await hand(page);
    for (let move = 0; move < 34; move++) {
      await mouse.click(cell(1 + (move % 17), 1 + ((move * 5) % 16)));
      await page.waitForTimeout(60);
    }
    times.push(...(await page.evaluate("times")));
  }
  await studio.stop();
  row(
    "MB with gzip of the engine, and of printing",
    ["engine", "print"].map((part) => megabytes([`package/${part}.wasm`])).join(", "),
  );
  row(
    "A move at 17x17 redrawn: median, and 95th percentile",
    `${quantile(times).toFixed(1)}, ${quantile(times, 0.95).toFixed(1)}`,
  );
}

console.log("| Measure | Result |\n| --- | ---: |");
await solving();
await redrawing();
