// What is shown is true and current.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { cell, draftBecomes, draftOf, hand, PHONE, press, savedMarks, startStudio, unfold, verdict } from "./studio.js";

const studio = await startStudio();
after(studio.stop);
const { genres } = await studio.call("genres", {});
const example = (id) => genres.find((genre) => genre.genre === id).example;

test("the explanation is a mode of its own, and a name in it lights its cell", async () => {
  const page = await studio.visit("", "");
  await page.clock.install();
  await page.goto(`${studio.address}#play/${encodeURIComponent(example("heyawake"))}`);
  await page.locator(".board svg").waitFor();
  await (await hand(page)).click(cell(1, 1));
  await press(page, "Explain it all");
  await page.locator(".place").first().hover();
  await page.locator(".pointed").waitFor();
  await page.clock.runFor(1000);
  const time = await page.getByRole("timer").textContent();
  await page.clock.runFor(5000);
  for (const key of ["Control+z", "ArrowRight"]) await page.keyboard.press(key);
  await page.getByText(/\b2 of \d+: /).waitFor();
  assert.equal(await page.getByRole("timer").textContent(), time);
  assert.deepEqual(await savedMarks(page), { r1c1: 1 });
  await page.keyboard.press("Escape");
  await page.locator(".help").waitFor({ state: "hidden" });
});

test("the export, the variants and the size follow an edit and its undo", async () => {
  const draft = "slitherlink\ntitle: Monday\nauthor: Two cells\n[grid]\n3 3\n";
  const page = await studio.visit("set", draft);
  for (const name of ["Export", "Title and", "Size and"]) await unfold(page, name);
  await press(page, "Link");
  await press(page, "Right column: add");
  await page.waitForFunction(() => document.querySelector(".exported textarea")?.value.includes("/3/1/"));
  const variant = page.getByLabel(genres.find(({ genre }) => genre === "slitherlink").variants[0].text).first();
  await variant.check();
  await page.waitForURL(() => draftOf(page).includes("variant"));
  await press(page, "Undo");
  await press(page, "Undo");
  await draftBecomes(page, draft);
  assert.ok(!(await variant.isChecked()));
  assert.equal(await page.getByLabel("Size", { exact: true }).inputValue(), "2x1");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "SVG")]);
  assert.match(await readFile(await download.path(), "utf8"), />Two cells<\/text>\n<text[^>]*>Monday</);
});

test("a Yajilin that needs more clue cells is finished, symmetrically", async () => {
  const page = await studio.visit("set", `yajilin\n[grid]\n. . . . 2v\n${". . . . .\n".repeat(4)}`);
  await page.evaluate(() => (Math.random = () => 0.5));
  await page.getByLabel("Place symmetrically").selectOption("half-turn");
  await press(page, "Finish my draft");
  await verdict(page, "unique");
  const cells = draftOf(page).split("[grid]")[1].trim().split(/\s+/);
  const added = cells.map((token, index) => token !== "." && index !== 4 && index !== 20);
  assert.deepEqual(added, added.toReversed());
});

test("there is one notice, in plain words, and it goes with the next action", async () => {
  const page = await studio.visit("", "");
  const text = page.getByLabel("A link or the text");
  for (const wrong of ["https://puzz.link/p?nanor/5/5/", "3 . 1\n. 2 ."]) {
    await text.fill(wrong);
    await press(page, "Play");
    assert.doesNotMatch(await page.locator(".notice span").textContent(), /`|--/);
  }
  await text.fill("https://example.org/studio/?lang=en#play/https://puzz.link/p?slither/1/1/4");
  assert.equal(await page.locator(".notice").textContent(), "");
  await press(page, "Play");
  await page.getByRole("heading", { name: "Slitherlink" }).waitFor();
});

test("a phone is told about touch", async () => {
  const page = await studio.visit("play", example("masyu"), PHONE);
  const controls = await page.locator("details", { hasText: "Controls" }).textContent();
  assert.match(controls, /Two fingers/);
  assert.doesNotMatch(controls, /Ctrl|right button/);
});

test("a Penpa+ link is exported, and one with no genre offers those that it fits", async () => {
  const page = await studio.visit("play", example("masyu"));
  await unfold(page, "Export");
  await press(page, "Penpa+");
  const [start, packed] = (await page.getByLabel("The exported puzzle").inputValue()).split("&a=")[0].split("&p=");
  const untagged = inflateRawSync(Buffer.from(packed, "base64")).toString().replace(/masyu/gi, "");
  await page.getByText("All genres").click();
  await page.getByLabel("A link or the text").fill(`${start}&p=${deflateRawSync(untagged).toString("base64")}`);
  await press(page, "Edit");
  await press(page, "Masyu");
  await verdict(page, "unique");
});
