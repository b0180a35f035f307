// Shows the screen that the address names.

import { Refusal } from "./api.js";
import { attempt, box, button, clearNotice, element, fill, notice, prose } from "./dom.js";
import { galleryScreen, genreButtons, genreScreen, readText } from "./gallery.js";
import { playScreen } from "./play.js";
import { current, go } from "./route.js";
import { draftScreen, setScreen } from "./set.js";
import { language, switchLanguage, t } from "./words.js";

/** @type {Map<string, (subject: string, signal: AbortSignal) => Promise<HTMLElement>>} */
const SCREENS = new Map([
  ["play", playScreen],
  ["set", setScreen],
  ["draft", draftScreen],
  ["genre", genreScreen],
]);

/** @type {Record<string, string>} By the type of an event, the elements on which it is an action. */
const ACTIVE = { pointerdown: ".board", keydown: ".board", click: "button", input: "*" };

let visit = new AbortController();

/**
 * @param {unknown} error
 * @returns {Promise<HTMLElement>}
 */
async function errorScreen(error) {
  const { screen, subject } = current();
  return box(
    "stack narrow",
    element("h1", {}, t("This cannot be opened")),
    element("p", { className: "bad" }, ...prose(error instanceof Error ? error.message : `${error}`)),
    error instanceof Refusal && (await genreButtons(error, screen === "set" ? "set" : "play", subject)),
    element("a", { href: "#" }, t("Back to all genres")),
  );
}

async function show() {
  visit.abort();
  visit = new AbortController();
  const [{ signal }, { screen, subject }] = [visit, current()];
  clearNotice();
  const content = await (SCREENS.get(screen)?.(subject, signal) ?? galleryScreen(signal)).catch(errorScreen);
  const main = document.getElementById("screen");
  if (signal.aborted || !main) return;
  fill(main, content);
  (main.querySelector(".notice-slot") ?? main).prepend(notice);
  scrollTo(0, 0);
  const board = main.querySelector(".board");
  // A puzzle in a blog must not take the keys from its page.
  if (board instanceof HTMLElement && self === top) board.focus({ preventScroll: true });
}

document.documentElement.lang = language;
document.body.classList.toggle("embedded", new URLSearchParams(location.search).has("embed"));
const switcher = button(language === "ja" ? "English" : "日本語", switchLanguage);
switcher.lang = language === "ja" ? "en" : "ja";
document.querySelector("header")?.append(box("row", element("a", { href: "#" }, t("All genres")), switcher));

/**
 * A notice goes when the user does something else.
 * @param {Event} event
 */
function moveOn({ type, target }) {
  if (target instanceof Element && target.closest(ACTIVE[type])) clearNotice();
}

for (const type of Object.keys(ACTIVE)) addEventListener(type, moveOn, { capture: true });
addEventListener("hashchange", show);
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  attempt(async () => go(current().screen === "set" ? "set" : "play", await readText(file)));
});
show();
