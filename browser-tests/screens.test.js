// Any board on any screen.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { cell, draftOf, hand, PHONE, press, savedMarks, startStudio } from "./studio.js";

const studio = await startStudio();
after(studio.stop);
const { genres } = await studio.call("genres", {});
const example = (id) => genres.find((genre) => genre.genre === id).example;
const WIDE = "https://puzz.link/p?nurikabe/24/14/";
const view = (page) =>
  page.evaluate(() => document.querySelector(".board svg").getAttribute("viewBox").split(" ").map(Number));

/** Puts fingers down one after the other, the first of them drawing a little, and moves them together. */
async function gesture(page, from, to) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, points) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  await touch("touchStart", [[from[0][0] - 60, from[0][1]]]);
  await touch("touchMove", [from[0]]);
  await touch("touchStart", from);
  await touch("touchMove", to);
  await touch("touchEnd", []);
}

const row = (y, ...xs) => xs.map((x) => [x, y]);

test("two fingers zoom and pan, and never draw", async () => {
  const page = await studio.visit("play", WIDE, PHONE);
  const [left, , whole] = await view(page);
  assert.ok(left <= 0 && left + whole >= 24 * 40);
  await gesture(page, row(280, 160, 220), row(280, 100, 280));
  const [before, , width] = await view(page);
  assert.ok(width < whole / 2);
  await gesture(page, row(280, 200, 300), row(280, 100, 200));
  assert.ok((await view(page))[0] > before + 40);
  assert.deepEqual(await savedMarks(page), {});
  assert.ok(await page.getByRole("button", { name: "Redo" }).isDisabled());
  await (await hand(page)).tap(cell(7, 14));
  assert.deepEqual(await savedMarks(page), { r7c14: 1 });
});

test("a pinch leaves a draft as it was", async () => {
  const page = await studio.visit("set", "masyu", PHONE);
  const before = draftOf(page);
  await gesture(page, row(280, 160, 220), row(280, 120, 260));
  await press(page, "Play it");
  await page.getByRole("timer").waitFor();
  await page.goBack();
  await page.locator(".verdict").waitFor();
  assert.equal(draftOf(page), before);
  assert.ok(await page.getByRole("button", { name: "Undo" }).isDisabled());
});

test("a desk zooms too, and the cursor stays in sight", async () => {
  const page = await studio.visit("play", WIDE);
  const [, , whole] = await view(page);
  for (let times = 0; times < 3; times++) await press(page, "Zoom in");
  assert.ok((await view(page))[0] > 80);
  await page.keyboard.press("ArrowDown");
  assert.ok((await view(page))[0] <= 0);
  await press(page, "Show it all");
  assert.equal((await view(page))[2], whole);
});

for (const [name, options] of Object.entries({ phone: PHONE, laptop: { viewport: { width: 1280, height: 600 } } })) {
  test(`a ${name} shows the board and the help together`, async () => {
    const page = await studio.visit("play", example("sudoku"), options);
    for (const [label, last] of [
      ["Hint", "Which technique?"],
      ["Explain it all", "Next"],
    ]) {
      await press(page, label);
      await page.getByRole("button", { name: last }).waitFor();
      const [board, words] = [
        await page.locator(".board").boundingBox(),
        await page.locator(".help p").first().boundingBox(),
      ];
      const { height } = options.viewport;
      assert.ok(board.y >= 0 && board.y + board.height <= height && words.y + words.height <= height);
      assert.ok(words.y >= board.y + board.height || words.x >= board.x + board.width);
    }
  });
}

test("a list of words stands beside the grid, which fills a phone", async () => {
  for (const genre of ["makkuro", "kanaore"]) {
    const page = await studio.visit("play", example(genre), PHONE);
    assert.ok((await page.locator(".board rect").boundingBox()).width > 280, genre);
    await page.locator(".list button").last().tap();
    await page.locator(".list [aria-pressed=true]").waitFor();
  }
});

test("in the dark, grey is darker than white", async () => {
  const page = await studio.visit("play", example("icebarn"), { colorScheme: "dark" });
  const light = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((shape) => Number(getComputedStyle(shape).fill.match(/\d+/g)[1]));
  assert.ok((await light(".fill-tint")) < (await light(".fill-paper")) - 30);
});

test("notes keep clear of a letter", async () => {
  const page = await studio.visit("play", example("hukumenzan"));
  await page.keyboard.type("n1234567890");
  await page.locator(".notes text").nth(9).waitFor();
  const heights = await page
    .locator(".notes text")
    .evaluateAll((all) => all.map((note) => note.getAttribute("y") % 40));
  assert.ok(heights.every((y) => Math.abs(y - 20) > 14));
});
