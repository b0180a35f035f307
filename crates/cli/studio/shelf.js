// The shelf: the games and drafts that this browser keeps, and the file that carries them to another.

import { call, findGenre } from "./api.js";
import { attempt, box, button, download, element, filePicker, fill, notify, parseSvg } from "./dom.js";
import { draftEntry, lastReadable } from "./draft.js";
import { clockEntry, gameEntry, merged, replay } from "./game.js";
import { address } from "./route.js";
import { freshId, storedIds } from "./store.js";
import { clock, language, nameOf, t } from "./words.js";

/** @typedef {import("./game.js").Saved} SavedGame */
/** @typedef {import("./draft.js").Saved} SavedDraft */
/** @typedef {{version: number, games: Record<string, SavedGame>, drafts: Record<string, SavedDraft>}} Shelf */
/** @typedef {{genre: string, size: string, title?: string, svg: string, state: string}} Cover */

/** The version of the file. Every later studio must open this one. */
const VERSION = 1;
/** So many are shown before "Show all", which is a row at a desk. */
const FIRST_SHOWN = 6;

/** @returns {Shelf} */
function gather() {
  /** @type {<Saved>(ids: string[], entry: (id: string) => {news: () => Saved | undefined}) => Record<string, Saved>} */
  const all = (ids, entry) => Object.fromEntries(ids.map((id) => [id, entry(id).news()]).filter(([, saved]) => saved));
  return { version: VERSION, games: all(storedIds("game"), gameEntry), drafts: all(storedIds("draft"), draftEntry) };
}

/**
 * Adds a file's games and drafts, and writes over nothing. If one of them is damaged, it adds none.
 * @param {File} file
 * @returns {Promise<number>} How many are now on the shelf from it.
 */
async function takeIn(file) {
  const { name } = file;
  /** @type {Shelf | undefined} */
  const shelf = await new Response(file).json().catch(() => undefined);
  if (!shelf?.games || !shelf.drafts) throw new Error(t("{name} is not a shelf that the studio exported.", { name }));
  if (shelf.version > VERSION) throw new Error(t("{name} is from a newer studio.", { name }));
  const [games, drafts] = [Object.entries(shelf.games), Object.entries(shelf.drafts)];
  try {
    games.forEach(([id, saved]) => gameEntry(id).accept(saved));
    drafts.forEach(([id, saved]) => draftEntry(id).accept(saved));
  } catch (error) {
    const cause = error instanceof Error ? error.message : error;
    throw new Error(t("{name} has an entry that cannot be opened: {cause}", { name, cause }), { cause: error });
  }
  const isGameTaken = games.map(([id, saved]) => {
    const entry = gameEntry(id);
    const own = entry.news();
    return entry.write(own ? merged(own, saved) : saved);
  });
  const here = Object.values(gather().drafts);
  const isDraftTaken = drafts.map(([id, saved]) => {
    const isHere = here.some(({ history }) => saved.history.every((text, index) => text === history[index]));
    return isHere || draftEntry(storedIds("draft").includes(id) ? freshId() : id).write(saved);
  });
  if ([...isGameTaken, ...isDraftTaken].includes(false)) {
    throw new Error(t("Not all of {name} could be saved: the browser's storage is full or turned off.", { name }));
  }
  return games.length + drafts.length;
}

/**
 * @param {AbortSignal} signal
 * @returns {{href: string, updated: number, cover: () => Promise<Cover>, remove: () => void, restore: () => void}[]} Newest first.
 */
function items(signal) {
  const shelf = gather();
  const games = Object.entries(shelf.games).map(([puzzle, saved]) => ({
    href: address("play", puzzle),
    updated: saved.updated ?? 0,
    async cover() {
      const view = await call("view", { puzzle, marks: replay(saved).value, without_list: true }, signal);
      const time = clock(saved.seconds);
      return {
        ...view,
        state: view.status === "valid" ? t("Solved in {time}!", { time }) : t("Playing, {time}", { time }),
      };
    },
    remove: () => [gameEntry(puzzle), clockEntry(puzzle)].forEach((entry) => entry.remove()),
    restore: () => gameEntry(puzzle).write(saved),
  }));
  const drafts = Object.entries(shelf.drafts).map(([id, saved]) => ({
    href: address("draft", id),
    updated: saved.updated ?? 0,
    cover: async () => ({ ...(await lastReadable(saved, signal)), state: t("Draft") }),
    remove: () => draftEntry(id).remove(),
    restore: () => draftEntry(id).write(saved),
  }));
  return [...games, ...drafts].sort((a, b) => b.updated - a.updated);
}

/**
 * @param {AbortSignal} signal
 * @returns {HTMLElement}
 */
export function shelfPanel(signal) {
  const [cards, actions] = [box("shelf-cards"), box("row")];
  let shown = FIRST_SHOWN;

  /** @param {ReturnType<typeof items>[number]} item */
  function card({ href, updated, cover, remove, restore }) {
    const link = element("a", { href }, box("picture"));
    attempt(async () => {
      const { genre, size, title, svg, state } = await cover();
      const [name, day] = [
        nameOf(await findGenre(genre)),
        updated > 0 && new Date(updated).toLocaleDateString(language),
      ];
      const facts = [title && name, size, state, day].filter(Boolean).join(" · ");
      fill(link, box("picture", parseSvg(svg)), element("strong", {}, title ?? name), box("quiet", facts));
    });
    const takeOff = button(t("Remove"), () => {
      remove();
      list();
      const putBack = button(t("Put it back"), () => {
        restore();
        list();
      });
      notify(t("It is off the shelf."), putBack);
    });
    return box("shelved", link, takeOff);
  }

  const save = button(t("Export the shelf"), () => download("enpitsu-shelf.json", JSON.stringify(gather())));
  const load = filePicker(t("Import a shelf"), async (file) => {
    try {
      notify(t("Games and drafts imported: {count}.", { count: await takeIn(file) }));
    } finally {
      list();
    }
  });
  const more = button(t("Show all"), () => {
    shown = Infinity;
    list();
  });

  function list() {
    const all = items(signal);
    fill(cards, ...all.slice(0, shown).map(card));
    const empty = element("span", { className: "quiet" }, t("Your games and drafts will be kept here."));
    fill(actions, all.length > shown && more, all.length ? save : empty, load);
  }

  list();
  addEventListener("storage", list, { signal });
  return box("stack shelf", box("heading", element("h2", {}, t("Your shelf")), actions), cards);
}
