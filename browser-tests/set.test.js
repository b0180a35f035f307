import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { cell, draftOf, hand, press, startStudio, verdict } from "./studio.js";

const studio = await startStudio();
after(studio.stop);
const { genres } = await studio.call("genres", {});

async function blankBoard(genre, size) {
  const page = await studio.visit("set", (await studio.call("draft", { genre, size })).puzzle);
  await page.locator(".verdict:not([data-status=pending])").waitFor();
  return page;
}

test("a Nanro is set from a blank board until it is unique, and exported", async () => {
  const target = await studio.call("draft", { puzzle: genres.find(({ genre }) => genre === "nanro").example });
  const page = await blankBoard("nanro", target.size);
  const mouse = await hand(page);
  for (const wall of target.board.walls.filter((wall) => wall.on)) await mouse.drag(wall.ends);
  await verdict(page, "multiple");
  await page.locator(".fill-focus").waitFor();
  await press(page, "number");
  for (const [place, clue] of Object.entries(target.board.clues)) {
    await mouse.click(target.board.tools[0].places[place]);
    await page.keyboard.type(clue);
  }
  await page.waitForURL(() => draftOf(page) === target.puzzle);
  await verdict(page, "unique");
  await page.getByText("passes").waitFor();

  await page.getByText("Export", { exact: true }).click();
  await press(page, "Link");
  const link = await page.getByLabel("The exported puzzle").inputValue();
  assert.equal((await studio.call("convert", { puzzle: link, to: "text" })).puzzle, target.puzzle);
  for (const [format, start] of Object.entries({ SVG: "<svg", PNG: "\x89PNG", PDF: "%PDF" })) {
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, format)]);
    assert.equal((await readFile(await download.path(), "latin1")).slice(0, 4), start);
  }
  await page.reload();
  await verdict(page, "unique");
  assert.deepEqual(page.faults, []);
});

test("clues are placed symmetrically, a conflict is marked, and undo takes it back", async () => {
  const page = await blankBoard("slitherlink", "3x3");
  await page.getByLabel("Place symmetrically").selectOption("half-turn");
  const mouse = await hand(page);
  await mouse.click(cell(1, 1));
  await page.keyboard.press("0");
  await page.waitForURL(() => draftOf(page).endsWith("0 . .\n. . .\n. . ?\n"));
  await mouse.click(cell(1, 2));
  await page.keyboard.press("4");
  await page.getByText("These clues cannot all hold: r1c1, r1c2.").waitFor();
  await page.locator(".fill-fault").waitFor();
  await press(page, "Undo");
  await verdict(page, "multiple");
});

test("the assistants suggest a clue, finish the draft and remove spare clues", async () => {
  const page = await blankBoard("slitherlink", "4x4");
  const clues = () => draftOf(page).match(/\d/g)?.length ?? 0;
  await press(page, "Suggest a clue");
  await page.waitForURL(() => clues() === 1);
  await press(page, "Finish my draft");
  await verdict(page, "unique");
  await page.getByText("Edit as text").click();
  await page.getByLabel("The draft as text").fill("slitherlink\n[grid]\n4 1 0\n1 0 0");
  await page.waitForURL(() => draftOf(page).includes("4 1 0"));
  await press(page, "Remove spare clues");
  await page.waitForURL(() => clues() < 6);
  await verdict(page, "unique");
});

test("a genre with no grid is set in a text pane, with a live picture", async () => {
  const page = await studio.visit("set", "hukumenzan");
  await page.getByLabel("The draft as text").fill("hukumenzan\nAB + = C");
  await page.getByText(/line 2, column \d+/).waitFor();
  await page.getByLabel("The draft as text").fill("hukumenzan\nQ + Q = Z");
  await verdict(page, "multiple");
  await page.locator(".board text", { hasText: "Z" }).first().waitFor();
});

test("every tool of every grid genre makes an edit that the draft takes", async () => {
  for (const { genre } of genres) {
    const blank = await studio.call("draft", { genre, size: "6x6" });
    for (const { name, places, most } of blank.board?.tools ?? []) {
      const edits = [
        { edit: "clue", tool: name, place: Object.keys(places).slice(0, 2).pop(), number: most && Math.min(most, 3) },
      ];
      const edited = await studio.call("draft", { puzzle: blank.puzzle, edits });
      assert.equal(
        Object.keys(edited.board?.clues ?? {}).length,
        Object.keys(blank.board.clues).length + 1,
        `${genre}, ${name}: ${edited.error}`,
      );
      assert.equal((await studio.call("draft", { puzzle: edited.puzzle })).puzzle, edited.puzzle);
    }
  }
});

test("a rule is ticked, the verdict follows, and the game states it", async () => {
  const page = await studio.visit("set", "slitherlink\n[grid]\n0 .");
  await verdict(page, "none");
  await page.locator("summary", { hasText: "Rules" }).click();
  await page.locator("input[name=one-loop]").uncheck();
  await verdict(page, "unique");
  assert.match(draftOf(page), /drop: one-loop/);
  await press(page, "Play it");
  await page.locator(".departures").waitFor();
});
