// The screen on which a puzzle is set. The draft is its text, and every edit goes through the server.

import { call, findGenre, Latest, serial } from "./api.js";
import { Board } from "./board.js";
import { historyButtons, OUT_OF_TIME, ruleSheet, sizeInput } from "./controls.js";
import { attempt, box, button, checkbox, element, field, fill, folded, notify, prose, select } from "./dom.js";
import { exportPanel } from "./export.js";
import { go, remember } from "./route.js";
import { toolbox } from "./toolbox.js";
import { Verdict } from "./verdict.js";
import { nameOf, t } from "./words.js";

/** @typedef {import("./api.js").Draft} Draft */
/** @typedef {import("./api.js").Genre} Genre */

const SYMMETRIES = ["none", "half-turn", "mirror-left-right", "mirror-top-bottom", "mirrors"];
const SQUARE_SYMMETRIES = ["quarter-turn", "diagonal", "anti-diagonal"];
/** A verdict that comes within this many milliseconds is drawn in one go with the edit, which spares a flicker. */
const GRACE = 70;

class Desk {
  #board = new Board();
  #verdict = new Verdict();
  #text = element("textarea", { rows: 14, spellcheck: false, wrap: "off", ariaLabel: t("The draft as text") });
  #symmetry = select([], "");
  #tools = box("under");
  #headers = box("stack");
  #showsForced = true;
  /** @type {object[]} */
  #pending = [];
  /** @type {string[]} */
  #history = [];
  #position = -1;
  #layout = "";
  #draft;
  #genre;
  #signal;
  #latest;
  #buttons;

  /**
   * @param {Draft} draft
   * @param {Genre} genre
   * @param {AbortSignal} signal
   */
  constructor(draft, genre, signal) {
    this.#draft = draft;
    this.#genre = genre;
    this.#signal = signal;
    this.#latest = new Latest(signal);
    this.#buttons = historyButtons((steps) => this.#travel(steps), signal);
    this.#board.element.classList.add("drafting");
    this.#text.addEventListener("input", () => attempt(this.#readText));
    this.#board.show(draft.svg);
    this.#record(draft);
  }

  /** @param {object} edit */
  #send(edit) {
    this.#pending.push(edit);
    attempt(this.#flush);
  }

  /** Edits that are made while one is on its way go together in the next call. */
  #flush = serial(async () => {
    const request = { puzzle: this.#draft.puzzle, edits: this.#pending.splice(0), symmetry: this.#symmetry.value };
    this.#latest.renew();
    this.#record(await call("draft", request, this.#signal).catch((error) => this.#recover(error)));
  });

  /**
   * @param {Error} error An edit that was refused.
   * @returns {Draft}
   */
  #recover(error) {
    this.#signal.throwIfAborted();
    notify(error.message);
    return this.#draft;
  }

  #readText = serial(async () => {
    this.#latest.renew();
    try {
      await this.#load(this.#text.value);
    } catch (error) {
      this.#signal.throwIfAborted();
      remember("set", this.#draft.puzzle);
      this.#verdict.show("error", t("Cannot be read"), error instanceof Error ? error.message : "");
    }
  });

  /** @param {string} puzzle */
  async #load(puzzle) {
    const draft = await call("draft", { puzzle }, this.#signal);
    if (draft.genre === this.#genre.genre) this.#record(draft);
    else go("set", draft.puzzle);
  }

  /** @param {number} steps */
  async #travel(steps) {
    this.#position += steps;
    this.#show(await call("draft", { puzzle: this.#history[this.#position] }, this.#signal));
  }

  /** @param {Draft} draft */
  #record(draft) {
    if (draft.puzzle !== this.#history[this.#position]) this.#history.splice(++this.#position, Infinity, draft.puzzle);
    this.#show(draft);
  }

  /** @param {Draft} draft */
  #show(draft) {
    this.#draft = draft;
    remember("set", draft.puzzle);
    if (document.activeElement !== this.#text) this.#text.value = draft.puzzle;
    this.#buttons.undo.disabled = this.#position === 0;
    this.#buttons.redo.disabled = this.#position === this.#history.length - 1;
    if (this.#layout !== draft.size) this.#layOut(draft);
    if (!this.#headers.contains(document.activeElement)) this.#fillHeaders(draft);
    attempt(() => this.#judge(draft));
  }

  /** @param {Draft} draft */
  #layOut({ size, cell }) {
    this.#layout = size;
    const [width, height] = size.split("x");
    const symmetries = [...SYMMETRIES, ...(width === height ? SQUARE_SYMMETRIES : [])];
    const chosen = symmetries.includes(this.#symmetry.value) ? this.#symmetry.value : "none";
    fill(this.#symmetry, ...select(symmetries, chosen).options);
    this.#symmetry.value = chosen;
    const current = () => this.#draft.board;
    fill(
      this.#tools,
      toolbox(this.#board, current, cell, (edit) => this.#send(edit)),
    );
  }

  /** @param {Draft} draft */
  #fillHeaders(draft) {
    const headers = /** @type {const} */ (["title", "author"]).map((key) => {
      const input = element("input", { value: draft[key] ?? "" });
      input.addEventListener("change", () => this.#send({ edit: "header", key, text: input.value }));
      return field(key === "title" ? t("Title") : t("Author"), input);
    });
    const variants = this.#genre.variants.map(({ name, text }) =>
      checkbox(text, draft.variants.includes(name), (on) => this.#send({ edit: "variant", name, on })),
    );
    fill(this.#headers, box("row", ...headers), ...variants);
  }

  /** @param {Draft} draft */
  async #judge({ puzzle, svg, problem }) {
    const signal = this.#latest.renew();
    if (problem) {
      this.#board.show(svg);
      return this.#verdict.show("error", t("Not a puzzle yet"), problem);
    }
    const plain = setTimeout(() => this.#board.show(svg), GRACE);
    signal.addEventListener("abort", () => {
      clearTimeout(plain);
      if (this.#verdict.element.dataset.status === "pending") this.#board.show(svg);
    });
    await this.#verdict.update(puzzle, signal, (forced) => {
      clearTimeout(plain);
      this.#board.show(this.#showsForced ? forced : svg);
    });
  }

  /**
   * A button that has the server rework the draft. A newer edit cancels it.
   * @param {string} label
   * @param {(puzzle: string, signal: AbortSignal) => Promise<{status: string, puzzle?: string}>} rework
   * @returns {HTMLElement}
   */
  #assistant(label, rework) {
    return button(label, async () => {
      const before = this.#draft;
      const signal = this.#latest.renew();
      try {
        const { status, puzzle } = await rework(before.puzzle, signal);
        if (!puzzle)
          throw new Error(status === "unknown" ? OUT_OF_TIME : t("The draft must have exactly one solution."));
        await this.#load(puzzle);
        if (this.#draft.puzzle === before.puzzle) notify(t("There was nothing to change."));
      } catch (error) {
        if (!signal.aborted) this.#show(before);
        throw error;
      }
    });
  }

  /** @returns {HTMLElement} */
  #assistants() {
    const seed = () => Math.floor(Math.random() * 1e9);
    return box(
      "row",
      this.#assistant(t("Suggest a clue"), (puzzle, signal) => call("suggest", { puzzle, seed: seed() }, signal)),
      this.#assistant(t("Finish my draft"), (from, signal) =>
        call("generate", { from, seed: seed(), text: true }, signal),
      ),
      this.#assistant(t("Remove spare clues"), (puzzle, signal) => call("minimize", { puzzle }, signal)),
    );
  }

  /** @returns {HTMLElement} */
  #newBoardForm() {
    const size = sizeInput(this.#draft.size);
    const start = async () =>
      this.#record(await call("draft", { genre: this.#genre.genre, size: size.value }, this.#signal));
    return box("row", field(t("Size"), size), button(t("Blank board"), start));
  }

  /** @returns {HTMLElement} */
  render() {
    const [genre, onBoard] = [this.#genre, this.#draft.board !== undefined];
    const forced = checkbox(t("Show what is forced"), true, (on) => {
      this.#showsForced = on;
      this.#show(this.#draft);
    });
    const play = button(t("Play it"), () => go("play", this.#draft.puzzle));
    return box(
      "workspace",
      box("heading", element("h1", {}, t("Set: {genre}", { genre: nameOf(genre) })), this.#verdict.badge),
      box("table", box("scroller", this.#board.element), onBoard && this.#tools),
      box(
        "side",
        this.#verdict.element,
        !onBoard && this.#text,
        box("row", this.#buttons.undo, this.#buttons.redo, play, forced),
        this.#assistants(),
        onBoard && box("row", field(t("Place symmetrically"), this.#symmetry), this.#newBoardForm()),
        onBoard && folded(t("Title and variants"), this.#headers),
        onBoard && folded(t("Edit as text"), this.#text),
        exportPanel(genre.genre, () => ({ puzzle: this.#draft.puzzle })),
        folded(t("Rules"), ruleSheet(genre), element("p", { className: "quiet" }, ...prose(genre.notes))),
      ),
    );
  }
}

/**
 * @param {string} subject A puzzle, or the id of a genre for a new one.
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement>}
 */
export async function setScreen(subject, signal) {
  const draft = await call("draft", /^[a-z-]+$/.test(subject) ? { genre: subject } : { puzzle: subject }, signal);
  const genre = await findGenre(draft.genre);
  draft.warnings.forEach((warning) => notify(warning));
  document.title = `${t("Set: {genre}", { genre: nameOf(genre) })} · enpitsu`;
  return new Desk(draft, genre, signal).render();
}
