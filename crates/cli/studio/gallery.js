// The first screens: all the genres, and one genre with its rules and example.

import { allGenres, call, findGenre } from "./api.js";
import { newPuzzleForm, ruleSheet } from "./controls.js";
import { attempt, box, button, element, parseSvg } from "./dom.js";
import { address, go } from "./route.js";

/** @typedef {import("./api.js").Genre} Genre */

const MAX_FILE = 4 << 20;

/**
 * Reads a file in UTF-8, UTF-16 or Shift-JIS.
 * @param {File} file
 * @returns {Promise<string>}
 */
export async function readText(file) {
  if (file.size > MAX_FILE) throw new Error(`${file.name} is too large to be a puzzle.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [little, big] = [bytes[0] === 0xff || bytes[1] === 0, bytes[0] === 0xfe || bytes[0] === 0];
  for (const encoding of little ? ["utf-16le"] : big ? ["utf-16be"] : ["utf-8", "shift_jis"]) {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      continue;
    }
  }
  throw new Error(`${file.name} is not text in UTF-8, UTF-16 or Shift-JIS.`);
}

/**
 * A frame that gets its picture when the server has drawn it.
 * @param {() => Promise<{svg: string}>} draw
 * @returns {HTMLElement}
 */
function picture(draw) {
  const frame = box("picture");
  attempt(async () => frame.append(parseSvg((await draw()).svg)));
  return frame;
}

/** @returns {HTMLElement} */
function ownPuzzleForm() {
  const text = element("textarea", { rows: 2, ariaLabel: "A link or the text of a puzzle", spellcheck: false });
  text.placeholder = "Paste a link or a puzzle's text, or drop a file here";
  const file = element("input", { type: "file", hidden: true });
  file.addEventListener("change", () =>
    attempt(async () => {
      if (file.files?.length) text.value = await readText(file.files[0]);
    }),
  );
  /** @param {"play" | "set"} screen */
  async function start(screen) {
    // An error shows here, while the text can still be mended.
    await call(screen === "play" ? "open" : "draft", { puzzle: text.value });
    go(screen, text.value);
  }
  const play = button("Play", () => start("play"), "primary");
  const others = [button("Edit", () => start("set")), button("Choose a file", () => file.click())];
  return box("own", text, box("row", play, ...others, file));
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement>}
 */
export async function galleryScreen(signal) {
  const genres = await allGenres();
  document.title = "enpitsu";
  const cards = genres.map((genre) =>
    element(
      "a",
      { className: "card", href: address("genre", genre.genre), ariaLabel: genre.name },
      picture(() => call("view", { puzzle: genre.example }, signal)),
      element("strong", {}, genre.name),
      element("span", { className: "quiet", lang: "ja" }, genre.japanese),
    ),
  );
  const search = element("input", { type: "search", placeholder: "Find a genre", ariaLabel: "Find a genre" });
  search.addEventListener("input", () => {
    const wanted = search.value.trim().toLowerCase();
    genres.forEach(({ name, aliases }, index) => {
      cards[index].hidden = ![name, ...aliases].some((own) => own.toLowerCase().includes(wanted));
    });
  });
  const heading = box("heading", element("h1", {}, `Play and set ${genres.length} kinds of pencil puzzle`));
  return box("stack", heading, ownPuzzleForm(), search, box("cards", ...cards));
}

/**
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement>}
 */
export async function genreScreen(id, signal) {
  const genre = await findGenre(id);
  const example = { puzzle: genre.example };
  document.title = `${genre.name} · enpitsu`;
  const figure = (/** @type {string} */ caption, /** @type {"view" | "assess"} */ verb) =>
    element(
      "figure",
      {},
      picture(() => call(verb, example, signal)),
      element("figcaption", { className: "quiet" }, caption),
    );
  return box(
    "stack narrow",
    box("heading", element("h1", {}, genre.name), element("span", { className: "quiet", lang: "ja" }, genre.japanese)),
    ruleSheet(genre),
    box("pair", figure("Example", "view"), figure("Its solution", "assess")),
    newPuzzleForm(genre, signal),
    box(
      "row",
      button("Play the example", () => go("play", genre.example)),
      button("Set your own", () => go("set", genre.genre)),
    ),
  );
}
