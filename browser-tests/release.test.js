// Saved games and studio addresses of the release c70c7d6, which must open whole.
//
// Never edit this file or its data: if it fails, users lose what they stored. Each game was played in that release's
// studio, and its clock then set to 1:15. One that `finishes` was played to the end, and its last move undone.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { press, startStudio } from "./studio.js";

const studio = await startStudio();
after(studio.stop);
const lines = readFileSync(new URL("release-games.jsonl", import.meta.url), "utf8");
const games = lines
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/** A page at an address that names no screen, which is the gallery. */
async function gallery(context) {
  const page = await studio.visit("", "");
  context.after(() => page.close());
  await page.locator(".cards").waitFor();
  return page;
}

/** Goes to an address as it was stored, and returns the first request that the page makes with `verb`. */
async function follow(page, address, verb) {
  const request = page.waitForRequest(`${studio.address}api/${verb}`);
  await page.goto(studio.address + address);
  return (await request).postDataJSON();
}

/** The marks that a saved game of version 1 stands for. */
function marksOf({ moves, position }) {
  const marks = {};
  for (const change of moves.slice(0, position).flat()) {
    if (change.value === null) delete marks[change.place];
    else if ("value" in change) marks[change.place] = change.value;
  }
  return marks;
}

for (const { name, address, key, saved, finishes, notes = [] } of games) {
  test(`a saved game opens at its address: ${name}`, async (context) => {
    const page = await gallery(context);
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, JSON.stringify(saved)]);
    const shown = await follow(page, address, "view");
    assert.deepEqual(shown.marks, marksOf(saved));
    const [minutes, seconds] = (await page.getByRole("timer").textContent()).split(":").map(Number);
    assert.ok(60 * minutes + seconds >= saved.seconds);
    assert.deepEqual(await page.locator(".notes text").allTextContents(), notes);
    assert.ok(await page.getByRole("button", { name: "Undo", exact: true }).isEnabled());
    if (finishes) {
      await press(page, "Redo");
      await page.locator(".finished").waitFor();
    }
    assert.deepEqual(page.faults, []);
  });
}

test("an address that holds a text opens with its title, author and answer", async (context) => {
  const page = await gallery(context);
  const address =
    "#play/slitherlink%0Atitle:%20%E6%9C%9D%2050%25%0Aauthor:%20Two%20cells%0A%5Bgrid%5D%0A3%203%0A%5Bmarks%5D%0Ar1c1n%20r1c1-r1c2%3D0%0A";
  assert.deepEqual((await follow(page, address, "view")).marks, { r1c1n: 1, "r1c1-r1c2": 0 });
  await page.getByRole("heading", { name: "朝 50%" }).waitFor();
  await page.getByText("Two cells").first().waitFor();
});

const DRAFTS = {
  "#set/nanro%0Atitle:%20Monday%0A%5Bgrid%5D%0A3%20.%20.%0A.%20.%20%3F%0A%5Brooms%5D%0AA%20A%20B%0AA%20B%20B%0A":
    "nanro\ntitle: Monday\n[grid]\n3 . .\n. . ?\n[rooms]\nA A B\nA B B\n",
  "#set/slitherlink%0Avariant:%20full%0A%5Bgrid%5D%0A3%203%0A": "slitherlink\nvariant: full\n[grid]\n3 3\n",
  "#set/https://puzz.link/p?slither/2/1/3d": "slitherlink\n[grid]\n3 3\n",
  "#set/hukumenzan%0A%5Bsum%5D%0ASEND%20%2B%20MORE%20%3D%20MONEY%0A": "hukumenzan\n[sum]\nSEND + MORE = MONEY\n",
};

for (const [address, draft] of Object.entries(DRAFTS)) {
  test(`a draft opens at ${address.slice(0, 24)}`, async (context) => {
    const page = await gallery(context);
    assert.equal((await follow(page, address, "assess")).puzzle, draft);
    await page.locator(".board svg").waitFor();
    assert.deepEqual(page.faults, []);
  });
}

test("a genre's address opens its page, or a new draft", async (context) => {
  const page = await gallery(context);
  await page.goto(`${studio.address}#genre/country-road`);
  await page.getByRole("heading", { name: "Country Road", level: 1 }).waitFor();
  assert.match((await follow(page, "#set/country-road", "assess")).puzzle, /^country-road\n/);
  await page.locator(".board svg").waitFor();
  assert.deepEqual(page.faults, []);
});
