// The packed package, installed in an empty folder and used as an app would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

const ROOT = join(import.meta.dirname, "../..");
const read = (path) => readFileSync(join(ROOT, path), "utf8");
const { version } = JSON.parse(read("web/package/package.json"));
const folder = mkdtempSync(join(tmpdir(), "enpitsu-"));
after(() => rmSync(folder, { recursive: true }));
const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: "utf8" }).trim();
writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
run("npm", "install", "--offline", "--no-audit", join(ROOT, `target/web/enpitsu-${version}.tgz`));

function output(program, ...flags) {
  writeFileSync(join(folder, "app.js"), `import { EnpitsuError, load } from "enpitsu";\n${program}`);
  return run(process.execPath, ...flags, "app.js").split("\n");
}

test("it has the version of the crates", () => {
  assert.ok(read("Cargo.toml").includes(`\nversion = "${version}"\n`));
});

test("the example of its README runs, and its types fit", () => {
  const example = /```js\n(.*?)```/s.exec(read("web/package/README.md"))[1];
  const [solved, checked, hint] = output(example.replace(/^import .*/, ""));
  assert.deepEqual([solved, checked], ["unique", "valid"]);
  assert.match(hint, /r\dc\d/);
  writeFileSync(join(folder, "app.ts"), `${example}// @ts-expect-error\nawait engine.convert({ puzzle, to: "bmp" });`);
  run(
    join(ROOT, "node_modules/.bin/tsc"),
    "--strict",
    "--noEmit",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "app.ts",
  );
});

test("an error says what and where, time runs out, and printing works", () => {
  const lines = output(`
    const engine = await load();
    const error = await engine.solve("slitherlink\\n[grid]\\n3 q").catch((error) => error);
    console.log(error instanceof EnpitsuError, error.kind, error.line);
    const endless = await engine.solve({ puzzle: "https://puzz.link/p?slither/40/40/", count: 1e9, timeout: 0.05 });
    console.log(endless.status === "unknown" || endless.cut_short);
    const { data } = await engine.render({ puzzle: "https://puzz.link/p?slither/1/1/4", to: "pdf" });
    console.log(atob(data).slice(0, 4));`);
  assert.deepEqual(lines, ["true syntax 3", "true", "%PDF"]);
});

test("with workers, a search is cancelled while boards are drawn", () => {
  const lines = output(`
    const [engine, stopping] = [await load({ workers: true }), new AbortController()];
    const endless = { puzzle: "https://puzz.link/p?slither/40/40/", count: 1e9, timeout: 0 };
    const search = engine.solve(endless, { signal: stopping.signal }).catch((error) => error.name);
    console.log((await engine.view("https://puzz.link/p?slither/1/1/4")).status);
    stopping.abort();
    console.log(await search);
    console.log((await engine.solve("https://puzz.link/p?slither/1/1/4")).status);`);
  assert.deepEqual(lines, ["incomplete", "AbortError", "unique"]);
});

test("it goes on after memory has run out", () => {
  const program = `
    const engine = await load();
    console.log((await engine.solve("https://puzz.link/p?slither/300/300/").catch((error) => error)).message);
    console.log((await engine.solve("https://puzz.link/p?slither/1/1/4")).status);`;
  assert.deepEqual(output(program, "--wasm-max-mem-pages=600"), [
    "the engine stopped and was restarted: out of memory",
    "unique",
  ]);
});
