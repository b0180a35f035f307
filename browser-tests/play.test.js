import assert from "node:assert/strict";
import { after, test } from "node:test";
import { cell, enter, hand, press, savedMarks, startStudio } from "./studio.js";

const studio = await startStudio();
after(studio.stop);
const { genres } = await studio.call("genres", {});
const example = (id) => genres.find((genre) => genre.genre === id).example;

// The static site has the same page, and web/tests shows that its engine answers alike for every genre.
const played = process.env.ENPITSU_SITE ? genres.filter((_, index) => index % 6 === 0) : genres;

for (const { genre, example: puzzle } of played) {
  test(`${genre} is played to the finish`, async () => {
    const page = await studio.visit("play", puzzle);
    const opened = await studio.call("open", { puzzle });
    const { marks } = await studio.call("assess", { puzzle });
    assert.equal(await page.locator(".finished").count(), 0);
    await enter(page, opened, marks);
    await page.getByText("Solved in").waitFor();
    assert.deepEqual(page.faults, []);
    await page.close();
  });
}

test("a drag is one move, the right button makes dots, and undo and redo follow", async () => {
  const page = await studio.visit("play", example("heyawake"));
  const mouse = await hand(page);
  await mouse.drag([cell(1, 1), cell(1, 3)]);
  await mouse.drag([cell(2, 1), cell(2, 2)], "right");
  const all = { r1c1: 1, r1c2: 1, r1c3: 1, r2c1: 0, r2c2: 0 };
  assert.deepEqual(await savedMarks(page), all);
  await page.getByText("share a side.").first().waitFor();
  await page.locator(".fill-fault").waitFor();
  await page.getByLabel("Mark broken rules").uncheck();
  await page.locator(".fill-fault").waitFor({ state: "detached" });
  await press(page, "Undo");
  assert.deepEqual(await savedMarks(page), { r1c1: 1, r1c2: 1, r1c3: 1 });
  await press(page, "Redo");
  assert.deepEqual(await savedMarks(page), all);
});

test("a game in progress survives a reload, with its notes and its undo", async () => {
  const page = await studio.visit("play", example("sudoku"));
  const mouse = await hand(page);
  await mouse.click(cell(1, 1));
  await page.keyboard.press("4");
  await press(page, "Notes");
  await mouse.click(cell(1, 2));
  await page.keyboard.type("36");
  await page.reload();
  await page.locator("text.fill-answer").waitFor();
  assert.deepEqual(await page.locator("text.fill-answer").allTextContents(), ["4"]);
  assert.deepEqual(await page.locator(".notes text").allTextContents(), ["3", "6"]);
  await page.keyboard.press("Control+z");
  await page.locator(".notes text", { hasText: "6" }).waitFor({ state: "detached" });
});

test("a saved game of version 1 opens, and one of a later version is left alone", async () => {
  const [puzzle, page] = ["https://puzz.link/p?slither/1/1/e", await studio.visit("", "")];
  const moves = ["r1c1n", "r1c1s", "r1c1w", "r1c1e"].map((place) => [{ place, value: 1 }]);
  const store = (version) =>
    page.evaluate(
      ([key, saved]) => localStorage.setItem(key, JSON.stringify(saved)),
      [`enpitsu:game:${puzzle}`, { version, moves, position: 4, seconds: 75 }],
    );
  await store(1);
  await page.goto(`${studio.address}#play/${puzzle}`);
  await page.getByText("Solved in 1:15!").waitFor();
  await page.getByText("All genres").click();
  await page.locator(".cards").waitFor();
  await store(99);
  await page.goBack();
  await page.getByText("a newer studio").waitFor();
  await (await hand(page)).click([20, 0]);
  assert.equal(await page.evaluate(() => JSON.parse(Object.values(localStorage)[0]).version), 99);
});

test("a hint says where, then which technique, then why, and a mistake comes first", async () => {
  const puzzle = example("nanro");
  const [page, { marks }] = [await studio.visit("play", puzzle), await studio.call("assess", { puzzle })];
  await press(page, "Hint");
  await page.getByText(/^Look at r/).waitFor();
  await press(page, "Which technique?");
  await page.getByText(/^Think of /).waitFor();
  await press(page, "Why?");
  await page.locator(".fill-basis").waitFor();
  await press(page, "Fill it in");
  const hinted = Object.entries(await savedMarks(page));
  assert.ok(hinted.length > 0 && hinted.every(([place, value]) => value > 0 === place in marks || value < 0));
  await press(page, "Am I right so far?");
  await page.getByText("Right so far.").waitFor();
  await (await hand(page)).click(cell(1, 1));
  await page.keyboard.press(marks.r1c1 === 1 ? "2" : "1");
  await press(page, "Hint");
  await page.getByText("Look again at r1c1.").waitFor();
});

test("the explanation is stepped through without touching the game", async () => {
  const page = await studio.visit("play", example("nurikabe"));
  await press(page, "Explain it all");
  await press(page, "Next");
  await page.getByText(/\b2 of \d+: /).waitFor();
  await page.getByLabel("Every step").check();
  await page.getByLabel("Step", { exact: true }).press("End");
  await page.getByText("Nothing is left to do.").waitFor();
  await page.locator(".fill-shade").waitFor();
  await press(page, "Back to my game");
  await page.locator(".fill-shade").waitFor({ state: "detached" });
  assert.equal(await page.locator(".finished").count(), 0);
});

test("a loop is drawn by keyboard alone", async () => {
  const page = await studio.visit("play", "https://puzz.link/p?slither/1/1/4");
  for (const key of ["Right", "Down", "Left", "Up"]) await page.keyboard.press(`Shift+Arrow${key}`);
  await page.getByText("Solved in").waitFor();
});

test("a phone plays by touch, and the page fits its width", async () => {
  const page = await studio.visit("play", example("heyawake"), {
    viewport: { width: 375, height: 700 },
    hasTouch: true,
  });
  await (await hand(page)).tap(cell(1, 1));
  await page.getByRole("button", { name: "Dots" }).tap();
  await (await hand(page)).tap(cell(1, 2));
  assert.deepEqual(await savedMarks(page), { r1c1: 1, r1c2: 0 });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
});

test("the gallery leads to a generated puzzle, which the address holds", async () => {
  const page = await studio.visit("", "");
  assert.equal(await page.locator(".card").count(), genres.length);
  await page.getByLabel("Find a genre").fill("ナンロー");
  await page.locator(".card:visible").click();
  await page.getByLabel("Size", { exact: true }).fill("6x6");
  await press(page, "New puzzle");
  await page.locator(".board svg").waitFor();
  assert.match(page.url(), /#play\/https:\/\/puzz.link\/p\?nanro\/6\/6\//);
  assert.deepEqual(page.faults, []);
});

test("a new puzzle can be ordered by level and theme", async () => {
  const page = await studio.visit("genre", "slitherlink");
  await page.getByLabel("Size", { exact: true }).fill("6x6");
  await page.evaluate(() => (Math.random = () => 0.5));
  await page.getByText("Aim and theme").click();
  await page.getByLabel("Clue values").fill("two");
  await press(page, "New puzzle");
  await page.getByText("two is not a list of numbers.").waitFor();
  await page.getByLabel("Clue values").fill("1, 2, 3");
  await page.getByLabel("Level").selectOption("4");
  await press(page, "New puzzle");
  await page.locator(".board svg").waitFor();
  const puzzle = decodeURIComponent(page.url().split("#play/")[1]);
  assert.equal((await studio.call("grade", { puzzle })).level, 4);
  assert.doesNotMatch((await studio.call("convert", { puzzle, to: "text" })).puzzle, /0/);
  assert.deepEqual(page.faults, []);
});

test("pasted text is checked, a dropped file opens, and its title stays text", async () => {
  const page = await studio.visit("", "");
  await page.getByLabel("A link or the text").fill("https://puzz.link/p?nanor/5/5/");
  await press(page, "Play");
  await page.getByText("did you mean nanro?").waitFor();
  const title = "<img src=x> & </svg>";
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "mine.txt"));
    return transfer;
  }, `slitherlink\ntitle: ${title}\n[grid]\n3 3`);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await page.locator(".board svg").waitFor();
  assert.equal(await page.locator("h1").textContent(), title);
  assert.equal(await page.locator("main img").count(), 0);
});
