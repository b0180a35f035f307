// The first screens: all the genres, and one genre with its rules and example.

import { allGenres, call, findGenre, Refusal } from "./api.js";
import { ruleSheet } from "./controls.js";
import { attempt, box, button, element, filePicker, folded, notify, onEnter, parseSvg } from "./dom.js";
import { newPuzzleForm } from "./order.js";
import { address, follow, go } from "./route.js";
import { shelfPanel } from "./shelf.js";
import { nameOf, t } from "./words.js";

/** @typedef {import("./api.js").Genre} Genre */

const MAX_FILE = 4 << 20;

/**
 * Reads a file in UTF-8, UTF-16 or Shift-JIS.
 * @param {File} file
 * @returns {Promise<string>}
 */
export async function readText(file) {
  if (file.size > MAX_FILE) throw new Error(t("{name} is too large to be a puzzle.", { name: file.name }));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [little, big] = [bytes[0] === 0xff || bytes[1] === 0, bytes[0] === 0xfe || bytes[0] === 0];
  for (const encoding of little ? ["utf-16le"] : big ? ["utf-16be"] : ["utf-8", "shift_jis"]) {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      continue;
    }
  }
  throw new Error(t("{name} is not text in UTF-8, UTF-16 or Shift-JIS.", { name: file.name }));
}

/**
 * A frame that asks for its picture when it comes into sight.
 * @param {() => Promise<{svg: string}>} draw
 * @returns {HTMLElement}
 */
function picture(draw) {
  const frame = box("picture");
  const watcher = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      watcher.disconnect();
      attempt(async () => frame.append(parseSvg((await draw()).svg)));
    },
    { rootMargin: "200px" },
  );
  watcher.observe(frame);
  return frame;
}

/**
 * @param {Genre} genre
 * @returns {HTMLElement}
 */
function otherName(genre) {
  const [lang, name] = nameOf(genre) === genre.name ? ["ja", genre.japanese] : ["en", genre.name];
  return element("span", { className: "quiet", lang }, name);
}

/**
 * The guide to a genre's techniques, which is fetched when it is first opened.
 * @param {Genre} genre
 * @param {AbortSignal} signal
 * @returns {HTMLElement}
 */
function guide(genre, signal) {
  const panel = folded(t("Techniques"));
  async function load() {
    const { techniques } = await call("techniques", { genre: genre.genre, pictures: true }, signal);
    for (const { name, text, step, svg } of techniques) {
      const caption = element("figcaption", { className: "quiet" }, step);
      const figure = element("figure", {}, svg && box("picture", parseSvg(svg)), caption);
      panel.append(element("h2", { className: "technique" }, name), element("p", {}, text), figure);
    }
    if (!techniques.length) panel.append(element("p", {}, t("This genre has no named techniques.")));
  }
  panel.addEventListener("toggle", () => attempt(load), { once: true });
  return panel;
}

/**
 * A button for each genre that a refused drawing fits, which opens it as that.
 * @param {Refusal} refusal
 * @param {"play" | "set"} screen
 * @param {string} puzzle
 * @returns {Promise<HTMLElement | undefined>}
 */
export async function genreButtons({ genres }, screen, puzzle) {
  const choice = (/** @type {Genre} */ genre) =>
    button(nameOf(genre), async () => {
      const read = await call("convert", { puzzle, bare: genre.genre, to: "text" });
      // The next screen reads a clean text, and would not know what was left out of the drawing.
      addEventListener("hashchange", () => read.warnings && notify(read.warnings.join("\n")), { once: true });
      go(screen, read.puzzle);
    });
  return genres.length ? box("row", ...(await Promise.all(genres.map(findGenre))).map(choice)) : undefined;
}

/** @returns {HTMLElement} */
function ownPuzzleForm() {
  const text = element("textarea", { rows: 2, ariaLabel: t("A link or the text of a puzzle"), spellcheck: false });
  text.placeholder = t("Paste a link or a puzzle's text, or drop a file here");
  /** @param {"play" | "set"} screen */
  async function start(screen) {
    if (follow(text.value)) return;
    // An error shows here, while the text can still be mended.
    try {
      await call(screen === "play" ? "open" : "draft", { puzzle: text.value });
      go(screen, text.value);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notify(error.message, await genreButtons(error, screen, text.value));
    }
  }
  const play = button(t("Play"), () => start("play"), "primary");
  const edit = button(t("Edit"), () => start("set"));
  const choose = filePicker(t("Choose a file"), async (file) => (text.value = await readText(file)));
  onEnter(text, play);
  return box("own", text, box("row", play, edit, choose));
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
      { className: "card", href: address("genre", genre.genre), ariaLabel: nameOf(genre) },
      picture(() => call("view", { puzzle: genre.example }, signal)),
      element("strong", {}, nameOf(genre)),
      otherName(genre),
    ),
  );
  const search = element("input", { type: "search", placeholder: t("Find a genre"), ariaLabel: t("Find a genre") });
  search.addEventListener("input", () => {
    const wanted = search.value.trim().toLowerCase();
    genres.forEach(({ name, aliases }, index) => {
      cards[index].hidden = ![name, ...aliases].some((own) => own.toLowerCase().includes(wanted));
    });
  });
  const heading = box(
    "heading",
    element("h1", {}, t("Play and set {count} kinds of pencil puzzle", { count: genres.length })),
  );
  return box("stack", heading, ownPuzzleForm(), box("notice-slot"), shelfPanel(signal), search, box("cards", ...cards));
}

/**
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement>}
 */
export async function genreScreen(id, signal) {
  const genre = await findGenre(id);
  const example = { puzzle: genre.example };
  document.title = `${nameOf(genre)} · enpitsu`;
  const figure = (/** @type {string} */ caption, /** @type {"view" | "assess"} */ verb) =>
    element(
      "figure",
      {},
      picture(() => call(verb, example, signal)),
      element("figcaption", { className: "quiet" }, caption),
    );
  return box(
    "stack narrow",
    box("heading", element("h1", {}, nameOf(genre)), otherName(genre)),
    ruleSheet(genre.rules),
    box("pair", figure(t("Example"), "view"), figure(t("Its solution"), "assess")),
    newPuzzleForm(genre, signal),
    box("notice-slot"),
    box(
      "row",
      button(t("Play the example"), () => go("play", genre.example)),
      button(t("Set your own"), () => go("set", genre.genre)),
    ),
    guide(genre, signal),
  );
}
