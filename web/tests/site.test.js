// What only the static site has. The studio's own tests run against it too.

import assert from "node:assert/strict";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import {
  cell,
  draftBecomes,
  hand,
  press,
  savedMarks,
  serveFiles,
  SITE,
  startStudio,
  unfold,
  verdict,
} from "../../browser-tests/studio.js";

const copy = mkdtempSync(join(tmpdir(), "enpitsu-"));
cpSync(SITE, copy, { recursive: true });
// A tab gets 40 MB for each module, so that a large board runs out.
const studio = await startStudio({ site: copy, args: ["--js-flags=--wasm-max-mem-pages=640"] });
after(async () => {
  await studio.stop();
  rmSync(copy, { recursive: true });
});
const OPEN_SEA = "https://puzz.link/p?nurikabe/4/4/1u";
const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

test("it works offline after one visit, and loads printing only when that is used", async () => {
  studio.files.asked.length = 0;
  const page = await studio.visit("play", OPEN_SEA);
  await isKept(page);
  assert.ok(!studio.files.asked.some((path) => /print|api\//.test(path)));
  await unfold(page, "Export");
  await Promise.all([page.waitForEvent("download"), press(page, "PDF")]);
  studio.files.isDown = true;
  await page.goto(`${studio.address}?lang=en#genre/masyu`);
  await press(page, "New puzzle");
  await unfold(page, "Export");
  await Promise.all([page.waitForEvent("download"), press(page, "PNG")]);
  studio.files.isDown = false;
  assert.deepEqual(page.faults, []);
});

test("an update is offered, and loses no game", async () => {
  const page = await studio.visit("play", OPEN_SEA);
  await isKept(page);
  await (await hand(page)).click(cell(2, 2));
  const worker = join(copy, "service-worker.js");
  appendFileSync(join(copy, "main.js"), "document.body.dataset.newer = 'yes';");
  writeFileSync(worker, readFileSync(worker, "utf8").replace('"version":"', '"version":"newer'));
  await page.reload();
  await page.locator(".fill-shade").waitFor();
  await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await press(page, "Update");
  await page.locator("[data-newer] .fill-shade").waitFor();
  assert.deepEqual(await savedMarks(page), { r2c2: 1 });
  assert.equal((await page.evaluate(() => caches.keys())).length, 1);
});

test("running out of memory restarts the worker, says so, and loses no work", async () => {
  const draft = "slitherlink\n[grid]\n3 3\n";
  const page = await studio.visit("set", draft);
  await unfold(page, "Size and");
  await page.getByLabel("Size", { exact: true }).fill("120x120");
  await press(page, "Resize");
  await page.getByText(/The engine stopped, and has been restarted.*out of memory/).waitFor();
  await press(page, "Undo");
  await draftBecomes(page, draft);
  await verdict(page, "unique");
});

test("a blog on another host embeds a puzzle from the exported script, and it is played there", async (context) => {
  const page = await studio.visit("play", 'slitherlink\ntitle: "One" </script>\nvariant: full\n[grid]\n4');
  await unfold(page, "Export");
  await press(page, "For a blog");
  const blog = mkdtempSync(join(tmpdir(), "enpitsu-"));
  writeFileSync(
    join(blog, "index.html"),
    `<!doctype html><p>Today:</p>${await page.getByLabel("The exported puzzle").inputValue()}`,
  );
  const host = await serveFiles(blog);
  context.after(() => {
    host.stop();
    rmSync(blog, { recursive: true });
  });
  await page.goto(host.address);
  const frame = page.frameLocator("iframe");
  await frame.getByRole("heading", { name: '"One" </script>' }).click();
  for (const key of ["Right", "Down", "Left", "Up"]) await page.keyboard.press(`Shift+Arrow${key}`);
  await frame.getByText("Solved in").waitFor();
  assert.ok(await frame.locator("header").isHidden());
});
