import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { JAPANESE } from "../crates/cli/studio/japanese.js";
import { startStudio } from "./studio.js";

const studio = await startStudio();
after(() => studio.stop());

const names = (text) => [...text.matchAll(/\{\w+\}/g)].map(([name]) => name).sort();

test("every text of the page has its Japanese, with the same values", () => {
  const folder = join(import.meta.dirname, "../crates/cli/studio");
  const sources = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  const texts = [...sources.join().matchAll(/\bt\(\s*"([^"]+)"/g)].map(([, text]) => text);
  assert.ok(texts.length > 100);
  assert.deepEqual(
    texts.filter((text) => !JAPANESE.has(text)),
    [],
  );
  for (const [english, japanese] of JAPANESE) assert.deepEqual(names(japanese), names(english), english);
});

test("every setting tool has its Japanese", async () => {
  const missing = new Set();
  for (const { genre } of (await studio.call("genres", {})).genres) {
    const { board } = await studio.call("draft", { genre });
    board?.tools.filter(({ name }) => !JAPANESE.has(name)).forEach(({ name }) => missing.add(name));
  }
  assert.deepEqual([...missing], []);
});

test("the switch puts the page, the rules and the hints into Japanese, and keeps the game", async () => {
  const page = await studio.visit("play", "https://puzz.link/p?slither/2/1/di");
  await page.keyboard.press("Shift+ArrowRight");
  await page.locator(".stroke-answer").waitFor({ state: "attached" });
  await page.getByRole("button", { name: "日本語" }).click();
  await page.getByRole("heading", { name: "スリザーリンク" }).waitFor();
  await page.locator(".stroke-answer").waitFor({ state: "attached" });
  assert.doesNotMatch(await page.locator(".rules").innerText(), /[A-Z][a-z]+ [a-z]+/);
  await page.getByRole("button", { name: "ヒント", exact: true }).click();
  await page.getByRole("button", { name: "どの手筋？" }).click();
  await page.getByRole("button", { name: "なぜ？" }).click();
  await page.getByRole("button", { name: "書き込む" }).waitFor();
  assert.doesNotMatch(await page.locator(".help").innerText(), /[a-z]{3}/);
  assert.deepEqual(page.faults, []);
});

test("a Japanese browser starts in Japanese, with a guide to the techniques", async () => {
  const page = await studio.visit("genre", "masyu", { locale: "ja-JP" });
  assert.equal(await page.locator("html").getAttribute("lang"), "ja");
  await page.locator("summary", { hasText: "手筋" }).click();
  await page.locator("details .fill-focus").first().waitFor();
});
