// Builds the npm package and the static site, into target/web. With --quick they are only fit for tests.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { parseArgs } from "node:util";

const { quick } = parseArgs({ options: { quick: { type: "boolean" } } }).values;
const [PACKAGE, SITE, BUILD] = ["package", "site", "cargo"].map((name) => join("target/web", name));
/** As much as the command gives each of its threads. */
const STACK = 16 << 20;
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' blob:; base-uri 'none'";

/**
 * @param {string} program
 * @param {string[]} args
 */
function run(program, ...args) {
  execFileSync(program, args, { stdio: "inherit" });
}

/**
 * @param {string} path
 * @param {RegExp} pattern
 * @param {string} replacement
 */
function rewrite(path, pattern, replacement) {
  const text = readFileSync(path, "utf8");
  if (!pattern.test(text)) throw new Error(`${path} has no ${pattern}`);
  writeFileSync(path, text.replace(pattern, replacement));
}

/** @param {"engine" | "player" | "print"} part */
function compile(part) {
  const [own, level] = part === "engine" ? ["web-fast", "-O2"] : ["web", "-Os"];
  const [profile, target] = [quick ? "web-quick" : own, "wasm32-unknown-unknown"];
  const what = [
    "--locked",
    "-p",
    "enpitsu-wasm",
    "--no-default-features",
    "--features",
    part,
    "--crate-type",
    "cdylib",
  ];
  const how = ["--profile", profile, "--target", target, "--target-dir", BUILD];
  run("cargo", "rustc", ...what, ...how, "--", `-Clink-arg=-zstack-size=${STACK}`);
  const [built, module] = [join(BUILD, target, profile, "enpitsu_wasm.wasm"), join(PACKAGE, `${part}.wasm`)];
  const features = [
    "bulk-memory",
    "nontrapping-float-to-int",
    "sign-ext",
    "mutable-globals",
    "reference-types",
    "multivalue",
  ];
  if (quick) cpSync(built, module);
  else run("wasm-opt", level, ...features.map((name) => `--enable-${name}`), built, "-o", module);
}

function buildPackage() {
  cpSync("web/package", PACKAGE, { recursive: true });
  cpSync("LICENSE", join(PACKAGE, "LICENSE"));
  cpSync("crates/print/assets/OFL.txt", join(PACKAGE, "OFL.txt"));
  compile("engine");
  compile("player");
  compile("print");
  run("npm", "pack", `./${PACKAGE}`, "--pack-destination", "target/web", "--silent");
}

function buildSite() {
  for (const folder of ["crates/cli/studio", "web/site"]) cpSync(folder, SITE, { recursive: true });
  const isForBrowsers = (/** @type {string} */ path) => !/(node[\w-]*\.js|\.ts|\.md|\.json)$/.test(path);
  cpSync(PACKAGE, join(SITE, "package"), { recursive: true, filter: isForBrowsers });
  cpSync("crates/print/assets/Mplus1-Medium-subset.otf", join(SITE, "font.otf"));
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
    '<link rel="preload" href="package/player.wasm" as="fetch" crossorigin />',
  ];
  rewrite(join(SITE, "index.html"), /<title>/, [...head, "<title>"].join("\n    "));

  const names = readdirSync(SITE, { recursive: true, encoding: "utf8" }).filter((name) =>
    statSync(join(SITE, name)).isFile(),
  );
  const hash = names.sort().reduce((sum, name) => sum.update(readFileSync(join(SITE, name))), createHash("sha256"));
  const kept = names.filter((name) => !/^(index|service-worker)\.|print\.wasm$/.test(name));
  const site = {
    version: hash.digest("hex").slice(0, 16),
    files: ["./", ...kept.map((name) => name.replaceAll(sep, "/"))],
  };
  rewrite(join(SITE, "service-worker.js"), /const SITE = .*/, `const SITE = ${JSON.stringify(site)};`);
}

process.chdir(join(import.meta.dirname, ".."));
for (const folder of [PACKAGE, SITE]) rmSync(folder, { recursive: true, force: true });
buildPackage();
buildSite();
console.log(`The site is in ${SITE}, and the package beside it.`);
