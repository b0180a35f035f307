// The screen on which a puzzle is set.

import { call, findGenre, Latest } from "./api.js";
import { Board } from "./board.js";
import { historyButtons, instructions, OUT_OF_TIME, ruleSheet, workspace } from "./controls.js";
import { attempt, box, button, checkbox, element, fill, folded, notify, prose } from "./dom.js";
import { Draft } from "./draft.js";
import { exportPanel } from "./export.js";
import { headerPanel, ruleChoices, shapePanel, symmetryChooser, textPane } from "./panels.js";
import { go, remember, rememberedDraft } from "./route.js";
import { toolbox } from "./toolbox.js";
import { Verdict } from "./verdict.js";
import { nameOf, t } from "./words.js";

/** @typedef {import("./api.js").Genre} Genre */

/** A verdict that comes within this many milliseconds is drawn in one go with the edit, which spares a flicker. */
const GRACE = 70;

class Desk {
  #verdict = new Verdict();
  #tools = box("under");
  /** What the tools were laid out for. */
  #layout = "";
  #draft;
  #genre;
  #board;
  #judging;
  #reworking;
  #history;
  #export;
  #panels;

  /**
   * @param {Draft} draft
   * @param {Genre} genre
   * @param {AbortSignal} signal
   */
  constructor(draft, genre, signal) {
    this.#draft = draft;
    this.#genre = genre;
    this.#board = new Board(signal);
    this.#judging = new Latest(signal);
    this.#reworking = new Latest(signal);
    this.#history = historyButtons(this.#board, (steps) => draft.travel(steps), signal);
    this.#export = exportPanel(genre.genre, async () => ({ puzzle: (await draft.current()).puzzle }), true);
    this.#panels = {
      text: textPane(draft),
      symmetry: symmetryChooser(draft),
      shape: shapePanel(draft, signal),
      headers: headerPanel(draft, genre),
      rules: ruleChoices(draft),
    };
    this.#board.element.classList.add("drafting");
    this.#board.show(draft.drafted.svg);
    draft.onChange = () => this.#show();
    draft.onOtherGenre = (puzzle) => go("set", puzzle);
  }

  #show() {
    const draft = this.#draft;
    const layout = `${draft.drafted.size} ${draft.drafted.board?.tools.map((tool) => tool.name)}`;
    remember("set", draft.drafted.puzzle, draft.id);
    this.#reworking.renew();
    this.#history.enable(draft.canUndo, draft.canRedo);
    if (this.#layout !== layout) fill(this.#tools, toolbox(this.#board, draft));
    this.#layout = layout;
    this.#board.element.classList.toggle("outdated", draft.fault !== undefined);
    Object.values(this.#panels).forEach((panel) => panel.update());
    this.#export.refresh();
    attempt(() => this.#judge());
  }

  async #judge() {
    const [{ fault, drafted, settings }, signal] = [this.#draft, this.#judging.renew()];
    const { puzzle, svg, problem } = drafted;
    if (fault || problem) {
      this.#board.show(svg);
      return this.#verdict.show("error", fault ? t("Cannot be read") : t("Not a puzzle yet"), fault ?? problem ?? "");
    }
    const plain = setTimeout(() => this.#board.show(svg), GRACE);
    signal.addEventListener("abort", () => {
      clearTimeout(plain);
      if (this.#verdict.element.dataset.status === "pending") this.#board.show(svg);
    });
    await this.#verdict.update(puzzle, signal, (forced) => {
      clearTimeout(plain);
      this.#board.show(settings.showsForced ? forced : svg);
    });
  }

  /**
   * A button that has the engine rework the draft. A newer edit cancels it.
   * @param {string} label
   * @param {"suggest" | "generate" | "minimize"} verb
   * @returns {HTMLElement}
   */
  #assistant(label, verb) {
    return button(label, async () => {
      const [{ puzzle }, { symmetry }] = [await this.#draft.current(), this.#draft.settings];
      const [seed, signal] = [Math.floor(Math.random() * 1e9), this.#reworking.renew()];
      const request = verb === "generate" ? { from: puzzle, text: true } : { puzzle };
      const done = await call(verb, { ...request, seed, symmetry }, signal);
      if (done.status === "unknown") throw new Error(OUT_OF_TIME);
      if (!done.puzzle) throw new Error(t("The draft must have exactly one solution."));
      if (done.puzzle === puzzle) notify(t("There was nothing to change."));
      else await this.#draft.replace(done.puzzle);
    });
  }

  /** @returns {HTMLElement} */
  render() {
    const [draft, genre, { text, symmetry, shape, headers, rules }] = [this.#draft, this.#genre, this.#panels];
    const onBoard = draft.drafted.board !== undefined;
    const forced = checkbox(t("Show what is forced"), draft.settings.showsForced, async (showsForced) => {
      await draft.adjust({ showsForced });
      await this.#judge();
    });
    const play = button(t("Play it"), async () => go("play", (await draft.current()).puzzle));
    const screen = workspace(this.#board, {
      heading: [element("h1", {}, t("Set: {genre}", { genre: nameOf(genre) })), this.#verdict.badge],
      pad: [onBoard && this.#tools],
      side: [
        box("row", ...this.#history.buttons, play, forced),
        box("report", box("notice-slot"), this.#verdict.element),
        !onBoard && text.element,
        box(
          "row",
          this.#assistant(t("Suggest a clue"), "suggest"),
          this.#assistant(t("Finish my draft"), "generate"),
          this.#assistant(t("Remove spare clues"), "minimize"),
          onBoard && symmetry.element,
        ),
        onBoard && folded(t("Size and turning"), shape.element),
        onBoard && folded(t("Title and variants"), headers.element),
        onBoard && folded(t("Edit as text"), text.element),
        this.#export.element,
        folded(
          t("Rules"),
          onBoard ? rules.element : ruleSheet(genre.rules),
          element("p", { className: "quiet" }, ...prose(genre.notes)),
        ),
        instructions([]),
      ],
    });
    this.#show();
    return screen;
  }
}

/**
 * @param {Draft} draft
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement>}
 */
async function deskFor(draft, signal) {
  const genre = await findGenre(draft.drafted.genre);
  await draft.settle();
  signal.throwIfAborted();
  document.title = `${t("Set: {genre}", { genre: nameOf(genre) })} · enpitsu`;
  return new Desk(draft, genre, signal).render();
}

/**
 * @param {string} id A draft on the shelf.
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement>}
 */
export async function draftScreen(id, signal) {
  const draft = await Draft.stored(id, signal);
  if (!draft) throw new Error(t("This draft is not on this browser's shelf."));
  return deskFor(draft, signal);
}

/**
 * @param {string} subject A puzzle, or the id of a genre for a new one.
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement>}
 */
export async function setScreen(subject, signal) {
  const resumed = await Draft.stored(rememberedDraft(), signal);
  if (resumed) return deskFor(resumed, signal);
  const isNew = /^[a-z-]+$/.test(subject);
  const drafted = await call("draft", isNew ? { genre: subject } : { puzzle: subject }, signal);
  if (drafted.warnings.length) notify(drafted.warnings.join("\n"));
  const twin = isNew ? undefined : Draft.find(drafted.puzzle);
  return twin ? draftScreen(twin, signal) : deskFor(Draft.of(drafted, signal), signal);
}
