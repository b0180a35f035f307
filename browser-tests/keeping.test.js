// Nothing is ever lost.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { cell, draftBecomes, draftOf, hand, press, savedMarks, startStudio, unfold, verdict } from "./studio.js";

const studio = await startStudio();
after(studio.stop);
const OPEN_SEA = "https://puzz.link/p?nurikabe/4/4/1u";
const DRAFT = "slitherlink\n[grid]\n3 .\n. .\n";

test("a stale tab never saves over newer moves", async () => {
  const stale = await studio.visit("play", OPEN_SEA);
  await (await hand(stale)).click(cell(2, 1));
  const other = await stale.context().newPage();
  await other.goto(stale.url());
  await other.locator(".fill-shade").waitFor();
  await (await hand(other)).click(cell(3, 3), "right");
  await stale.locator(".fill-mark").waitFor();
  await stale.reload();
  await stale.locator(".fill-mark").waitFor();
  await (await hand(stale)).click(cell(4, 4));
  await other.close({ runBeforeUnload: true });
  assert.deepEqual(await savedMarks(stale), { r2c1: 1, r3c3: 0, r4c4: 1 });
});

test("a file's answers do not overwrite later moves, unless that is asked for", async () => {
  const file = "nurikabe\n[grid]\n1 . .\n. . .\n[marks]\nr1c2\n";
  const page = await studio.visit("play", file);
  await (await hand(page)).click(cell(1, 2), "right");
  await page.goto(`${studio.address}#play/${encodeURIComponent(file)}`);
  await page.getByText("The file has other answers.").waitFor();
  assert.deepEqual(await savedMarks(page), { r1c2: 0 });
  await press(page, "Use the file's answers");
  assert.deepEqual(await savedMarks(page), { r1c2: 1 });
});

test("a key that changes nothing leaves Redo alone", async () => {
  const page = await studio.visit("play", OPEN_SEA);
  await (await hand(page)).click(cell(2, 2));
  await press(page, "Undo");
  await page.keyboard.press("Backspace");
  await press(page, "Redo");
  assert.deepEqual(await savedMarks(page), { r2c2: 1 });
});

test("a draft keeps its title, history and settings through a reload and a game", async () => {
  const page = await studio.visit("set", DRAFT);
  await page.getByLabel("Place symmetrically").selectOption("half-turn");
  await unfold(page, "Title and");
  await page.getByLabel("Title").pressSequentially("A day");
  await page.reload();
  await page.waitForURL(() => draftOf(page).includes("title: A day\n"));
  await press(page, "Play it");
  await page.getByRole("heading", { name: "A day" }).waitFor();
  await page.goBack();
  assert.equal(await page.getByLabel("Place symmetrically").inputValue(), "half-turn");
  await press(page, "Undo");
  await page.waitForURL(() => !draftOf(page).includes("A day"));
  assert.deepEqual(page.faults, []);
});

test("a text with a typo is kept, and nothing goes on with the older draft", async () => {
  const [page, typo] = [await studio.visit("set", DRAFT), "slitherlink\n[grid]\n3 q\n. .\n"];
  await unfold(page, "Edit as text");
  await page.getByLabel("The draft as text").fill(typo);
  await page.getByText("Cannot be read").last().waitFor();
  await page.getByLabel("Show what is forced").uncheck();
  await (await hand(page)).click(cell(2, 2));
  await page.keyboard.press("1");
  await page.getByText("Mend it, or undo.").waitFor();
  await page.reload();
  await press(page, "Play it");
  await page.getByText("Mend it, or undo.").waitFor();
  assert.equal(await page.getByLabel("The draft as text").inputValue(), typo);
  await page.getByLabel("The draft as text").fill("3 3");
  await draftBecomes(page, "slitherlink\n[grid]\n3 3\n");
});

test("a draft is resized and turned with its clues, and a blank one leaves it on the shelf", async () => {
  const page = await studio.visit("set", DRAFT);
  await unfold(page, "Size and turning");
  await press(page, "Left column: add");
  await press(page, "Turn right");
  await draftBecomes(page, "slitherlink\n[grid]\n. .\n. 3\n. .\n");
  await page.getByLabel("Size", { exact: true }).fill("3x2");
  await page.keyboard.press("Enter");
  await draftBecomes(page, "slitherlink\n[grid]\n. . .\n. 3 .\n");
  await press(page, "New blank draft");
  await draftBecomes(page, "slitherlink\n[grid]\n. . .\n. . .\n");
  await page.getByText("All genres").click();
  await page.locator(".shelved a", { hasText: "Draft" }).click();
  await draftBecomes(page, "slitherlink\n[grid]\n. . .\n. 3 .\n");
  assert.ok(await page.getByRole("button", { name: "Undo" }).isEnabled());
});

test("an unfinished Slalom is exported as text", async () => {
  const page = await studio.visit("set", "slalom");
  await verdict(page, "error");
  await unfold(page, "Export");
  await press(page, "Text");
  assert.equal(await page.getByLabel("The exported puzzle").inputValue(), draftOf(page));
});

test("the shelf goes to another browser, where it writes over nothing", async () => {
  const home = await studio.visit("set", DRAFT);
  await home.keyboard.press("2");
  await draftBecomes(home, DRAFT.replace("3", "2"));
  const away = await studio.visit("play", OPEN_SEA);
  await (await hand(away)).click(cell(4, 4));
  await home.goto(`${studio.address}#play/${OPEN_SEA}`);
  await home.getByRole("timer").waitFor();
  await (await hand(home)).click(cell(2, 2));
  await home.getByText("All genres").click();
  const [download] = await Promise.all([home.waitForEvent("download"), press(home, "Export the shelf")]);

  await away.getByText("All genres").click();
  const picker = away.locator(".shelf input[type=file]");
  await picker.setInputFiles({ name: "notes.json", mimeType: "application/json", buffer: Buffer.from("[1]") });
  await away.getByText("notes.json is not a shelf").waitFor();
  for (let twice = 0; twice < 2; twice++) {
    await picker.setInputFiles(await download.path());
    await away.getByText("imported: 2.").waitFor();
    await press(away, "Dismiss");
  }
  assert.equal(await away.locator(".shelved").count(), 2);
  await away.getByRole("button", { name: "Remove" }).first().click();
  await press(away, "Put it back");
  await away.locator(".shelved a", { hasText: "Playing" }).click();
  assert.deepEqual(await savedMarks(away), { r2c2: 1 });
  await press(away, "Undo");
  await press(away, "Undo");
  assert.deepEqual(await savedMarks(away), { r4c4: 1 });
  assert.deepEqual([...home.faults, ...away.faults], []);
});
