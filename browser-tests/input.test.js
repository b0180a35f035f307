// Input goes where the user looks.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { cell, draftBecomes, hand, press, savedMarks, startStudio, verdict } from "./studio.js";

const studio = await startStudio();
after(studio.stop);
const FILLOMINO = `fillomino\n[grid]\n. 40 . . . . .\n${". . . . . . .\n".repeat(6)}`;

test("a given is selected like any cell, and the arrow keys keep to their row", async () => {
  const page = await studio.visit("play", FILLOMINO);
  const mouse = await hand(page);
  await mouse.click(cell(1, 1));
  await mouse.click(cell(1, 2));
  await page.keyboard.press("4");
  assert.deepEqual(await savedMarks(page), {});
  for (const key of ["ArrowLeft", "ArrowLeft", "1", "ArrowRight", "ArrowRight", "2"]) await page.keyboard.press(key);
  assert.deepEqual(await savedMarks(page), { r1c1: 1, r1c3: 2 });
});

test("digits join only in quick succession, and are undone together", async () => {
  const page = await studio.visit("play", FILLOMINO);
  await page.evaluate(() => (performance.now = () => window.time ?? 0));
  await page.keyboard.type("34");
  assert.deepEqual(await savedMarks(page), { r1c1: 34 });
  await press(page, "Undo");
  assert.deepEqual(await savedMarks(page), {});
  await page.keyboard.press("3");
  await page.evaluate(() => (window.time = 2000));
  await page.keyboard.press("4");
  assert.deepEqual(await savedMarks(page), { r1c1: 4 });
});

test("keys reach the board after a click on a control, and Tab still reaches the controls", async () => {
  const page = await studio.visit("play", "https://puzz.link/p?nurikabe/4/4/g1t");
  await page.getByLabel("Mark broken rules").click();
  await page.keyboard.press("Space");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Shift+X");
  assert.deepEqual(await savedMarks(page), { r1c1: 1, r2c1: 0 });
  assert.ok(!(await page.getByLabel("Mark broken rules").isChecked()));
  await page.keyboard.press("Tab");
  await page.getByRole("button", { name: "Undo" }).focus();
  await page.keyboard.press("Space");
  assert.deepEqual(await savedMarks(page), { r1c1: 1 });
});

test("a click a third off the middle of a cell draws no edge", async () => {
  for (const puzzle of [FILLOMINO, "slitherlink\n[grid]\n. . .\n. . .\n. . ."]) {
    const page = await studio.visit("play", puzzle);
    const mouse = await hand(page);
    await mouse.click([60 + 40 / 3, 60]);
    assert.deepEqual(await savedMarks(page), {});
    await mouse.click([78, 66]);
    assert.deepEqual(await savedMarks(page), { "r2c2-r2c3": 1 });
  }
});

test("Enter opens a link and orders a puzzle", async () => {
  const page = await studio.visit("genre", "akari");
  await page.getByLabel("Size", { exact: true }).fill("5x5");
  await page.keyboard.press("Enter");
  await page.waitForURL(/#play\/.*\/5\/5\//);
  await page.getByText("All genres").click();
  await page.getByLabel("A link or the text").fill("https://puzz.link/p?slither/1/1/4");
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "Slitherlink" }).waitFor();
});

test("one tool sets Kakuro's sums, inside the frame and out", async () => {
  const page = await studio.visit("set", "kakuro\n[grid]\n. . .\n. . .\n. . .");
  const mouse = await hand(page);
  assert.deepEqual(await page.locator(".tools button").allTextContents(), ["sums across", "sums down"]);
  await mouse.click(cell(2, 1));
  await page.keyboard.press("3");
  await mouse.click(cell(1, 0));
  await page.keyboard.type("12");
  await page.locator(".board text", { hasText: "12" }).waitFor();
  assert.deepEqual(await page.locator(".board text.fill-ink").allTextContents(), ["12", "3"]);
});

test("a tool replaces another's clue, the right button only removes, and Undo stays put", async () => {
  const page = await studio.visit("set", "masyu\n[grid]\n* o o\n. . .\n. . .\n");
  await verdict(page, "none");
  const [mouse, undo] = [await hand(page), page.getByRole("button", { name: "Undo" })];
  const spare = page.getByRole("button", { name: "Remove spare clues" });
  const before = [await undo.boundingBox(), await spare.boundingBox()];
  await mouse.click(cell(1, 1));
  await draftBecomes(page, "masyu\n[grid]\no o o\n. . .\n. . .\n");
  await mouse.drag([cell(1, 3), cell(2, 3), cell(2, 1), cell(1, 1)], "right");
  await draftBecomes(page, "masyu\n[grid]\n. o .\n. . .\n. . .\n");
  await verdict(page, "multiple");
  assert.deepEqual([await undo.boundingBox(), await spare.boundingBox()], before);
  await undo.click();
  await draftBecomes(page, "masyu\n[grid]\no o o\n. . .\n. . .\n");
});
