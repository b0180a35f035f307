// Each genre plays by its players' habits.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { cell, hand, press, savedMarks, startStudio } from "./studio.js";

const studio = await startStudio();
after(studio.stop);

async function play(puzzle) {
  const page = await studio.visit("play", puzzle);
  return { page, mouse: await hand(page) };
}

test("a bridge is one object, and one of two is right so far", async () => {
  const { page, mouse } = await play("hashi\n[grid]\n2 . . 3\n. . . .\n. . . 1");
  await mouse.drag([cell(1, 1), cell(1, 2)]);
  assert.deepEqual(await savedMarks(page), { "r1c1-r1c2": 1, "r1c2-r1c3": 1, "r1c3-r1c4": 1 });
  await press(page, "Am I right so far?");
  await page.getByText("Right so far.").waitFor();
  await mouse.drag([cell(1, 1), cell(1, 4)]);
  await mouse.drag([cell(1, 4), cell(3, 4)]);
  await page.getByText("Solved in").waitFor();
});

test("a drag copies a Fillomino number, and one along the grid draws a border", async () => {
  const { page, mouse } = await play("fillomino\n[grid]\n3 . .\n. . .");
  await mouse.drag([cell(1, 1), cell(1, 3)]);
  await mouse.drag([
    [0, 40],
    [40, 40],
  ]);
  assert.deepEqual(await savedMarks(page), { r1c2: 3, r1c3: 3, "r1c1-r2c1": 1 });
});

test("a diagonal is dragged, a tile is shaded whole, and a bulb lights its cells", async () => {
  const gokigen = await play("https://puzz.link/p?gokigen/2/2/o");
  await gokigen.mouse.drag([
    [2, 78],
    [78, 2],
  ]);
  assert.deepEqual(await savedMarks(gokigen.page), { r2c1: 2, r1c2: 2 });
  const tiles = await play("tilepaint\n[grid]\n. . .\n. . .\n. . .\n[rooms]\nA A\nB C");
  await tiles.mouse.click(cell(1, 2));
  assert.deepEqual(await savedMarks(tiles.page), { r1c1: 1, r1c2: 1 });
  const akari = await play("akari\n[grid]\n. . #\n. . .");
  await akari.mouse.click(cell(1, 1));
  assert.equal((await akari.page.locator(".fill-tint").getAttribute("d")).split("Z").length - 1, 3);
});

test("Kaero's letter moves along its line", async () => {
  const { page, mouse } = await play("kaero\n[grid]\n1: . .\n[rooms]\nA A A");
  await mouse.drag([cell(1, 1), cell(1, 3)]);
  await page.locator('text.fill-answer[x="100"]', { hasText: "A" }).waitFor();
});

test("a stone takes the lowest free number, whatever is written already", async () => {
  const { page, mouse } = await play("goishi-hiroi\n[grid]\no o o o\n[marks]\nr1c4=4");
  for (const column of [1, 2]) await mouse.click(cell(1, column));
  assert.deepEqual(await savedMarks(page), { r1c1: 1, r1c2: 2, r1c4: 4 });
  await mouse.click(cell(1, 1));
  assert.deepEqual(await savedMarks(page), { r1c4: 4 });
});

test("a note keeps its position, and has keys of its own", async () => {
  const { page } = await play(`sudoku\n[grid]\n${". . . . . . . . .\n".repeat(9)}`);
  const nine = page.locator(".notes text", { hasText: "9" });
  await page.keyboard.press("Shift+Digit9");
  const alone = [await nine.getAttribute("x"), await nine.getAttribute("y")];
  await page.keyboard.type("n12n");
  await page.locator(".notes text", { hasText: "2" }).waitFor();
  assert.deepEqual([await nine.getAttribute("x"), await nine.getAttribute("y")], alone);
  await page.keyboard.press("5");
  assert.deepEqual(await savedMarks(page), { r1c1: 5 });
});

test("clues are ticked, cells and pieces are coloured, and a trial is kept or discarded", async () => {
  const { page, mouse } = await play("slitherlink\n[grid]\n2 . .\n. . .\n. . .");
  await mouse.click(cell(1, 1));
  await page.locator(".tick").waitFor();
  await mouse.click([20, 0]);
  await press(page, "Try something");
  await mouse.click([100, 120]);
  await page.locator(".stroke-faint").waitFor({ state: "attached" });
  await page.getByLabel("Colour the pieces").check();
  await page.locator(".halo").nth(1).waitFor({ state: "attached" });
  await page.reload();
  await press(page, "Discard");
  assert.deepEqual(await savedMarks(page), { r1c1n: 1 });
  await press(page, "Try something");
  await mouse.click([60, 0]);
  await press(page, "Keep");
  await page.locator(".stroke-faint").waitFor({ state: "detached" });
  await press(page, "Colours");
  await mouse.drag([cell(2, 1), cell(2, 3)]);
  await page.locator(".colour-1").nth(2).waitFor();
  assert.deepEqual(await savedMarks(page), { r1c1n: 1, r1c2n: 1 });
  assert.deepEqual(page.faults, []);
});
