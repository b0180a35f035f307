// Help for a player: is it right so far, a hint in three stages, and the whole explanation.

import { call, Latest } from "./api.js";
import { listed, OUT_OF_TIME } from "./controls.js";
import { button, element, fill } from "./dom.js";
import { cellsNamed } from "./geometry.js";
import { argument, passage, reason, walkthrough } from "./walkthrough.js";
import { t } from "./words.js";

/** @typedef {import("./api.js").Step} Step */
/** @typedef {import("./api.js").Marks} Marks */

/**
 * @typedef {object} Display What help puts on the board.
 * @property {string[]} [focus]
 * @property {string[]} [basis]
 * @property {string[]} [fault]
 * @property {boolean} [labels] Draws the coordinates, and outlines what is lit.
 * @property {Record<string, number | null>[]} [supposed] What each link of a supposition adds.
 * @property {Marks} [marks] Shown in place of the player's own.
 */

/** @type {Record<string, string>} */
const ENDINGS = {
  solved: t("Nothing is left to do."),
  stuck: t("Logic forces nothing more: this puzzle does not have exactly one solution."),
  none: t("This puzzle has no solution."),
  contradiction: t("This puzzle has no solution."),
  unknown: OUT_OF_TIME,
};

/** A hint words at most this many of the steps before its move. The board shows what the rest add. */
const STEPS_BEFORE = 3;

export class Help {
  /** @type {Display} */
  display = {};
  /** @type {import("./board.js").Instrument | undefined} While the explanation is read, input goes here and not to the game. */
  reader;
  buttons = [
    button(t("Am I right so far?"), () => this.#check()),
    button(t("Hint"), () => this.#hint()),
    button(t("Explain it all"), () => this.#explain()),
  ];
  panel = element("div", { className: "help", ariaLive: "polite" });
  #puzzle;
  #placeOf;
  #game;
  #latest;
  #redraw;
  #reveal;

  /**
   * @param {import("./api.js").Opened} opened
   * @param {import("./game.js").Game} game
   * @param {import("./board.js").Board} board
   * @param {AbortSignal} signal
   * @param {() => void} redraw
   */
  constructor(opened, game, board, signal, redraw) {
    this.#puzzle = opened.puzzle;
    this.#game = game;
    this.#redraw = redraw;
    this.#placeOf = new Map(opened.slots.map((slot) => [slot.name, slot.place]));
    this.#latest = new Latest(signal);
    this.#reveal = (/** @type {Display} */ { focus = [], fault = [] }) => {
      board.pointAt([]);
      board.viewport.reveal(cellsNamed([...focus, ...fault].join(), opened.cell).flat());
    };
    const point = (/** @type {Event} */ { target }) => {
      const isName = target instanceof Element && target.matches(".place");
      board.pointAt(cellsNamed((isName && target.textContent) || "", opened.cell));
    };
    for (const type of ["pointerover", "focusin", "mouseleave"]) this.panel.addEventListener(type, point);
  }

  /** Takes the help away, and cancels any that is on its way. */
  dismiss() {
    this.#latest.renew();
    this.#show({});
  }

  /**
   * @param {Display} display
   * @param {...import("./dom.js").Child} content
   */
  #show(display, ...content) {
    [this.display, this.reader] = [display, undefined];
    fill(this.panel, ...content);
    if (content.length) this.panel.scrollIntoView({ block: "nearest" });
    this.#reveal(display);
    this.#redraw();
  }

  #request() {
    return { puzzle: this.#puzzle, marks: this.#game.marks };
  }

  /**
   * @param {Step[]} steps
   * @returns {Marks} What they write on the board.
   */
  #marksOf(steps) {
    const facts = steps.flatMap((step) => step.sets).filter((fact) => fact.kind === "answer");
    return Object.fromEntries(facts.map((fact) => [this.#placeOf.get(fact.place), fact.value]));
  }

  /** @param {string[]} mistakes */
  #showMistakes(mistakes) {
    this.#show(
      { labels: true, fault: mistakes },
      passage("p", t("Look again at {places}.", { places: listed(mistakes) }), "bad"),
    );
  }

  async #check() {
    const { status, mistakes } = await call("mistakes", this.#request(), this.#latest.renew());
    if (mistakes?.length) return this.#showMistakes(mistakes);
    const right = status === "ok";
    this.#show({}, element("p", { className: right ? "good" : "" }, right ? t("Right so far.") : ENDINGS[status]));
  }

  async #hint() {
    const { status, look, before = [], step, mistakes } = await call("hint", this.#request(), this.#latest.renew());
    if (mistakes) return this.#showMistakes(mistakes);
    if (!step) return this.#show({}, element("p", {}, ENDINGS[status]));
    const steps = [...before, step];
    const write = button(t("Fill it in"), () => this.#game.write(this.#marksOf(steps)));
    const why = button(t("Why?"), () => {
      const earlier = before.slice(-STEPS_BEFORE).map((each) => passage("p", each.text, "quiet"));
      const marks = { ...this.#game.marks, ...this.#marksOf(before) };
      this.#show({ ...argument([step]), marks }, ...earlier, ...reason(step), write);
      write.focus();
    });
    const [lit, where] = [{ labels: true, focus: look }, t("Look at {places}.", { places: listed(look ?? []) })];
    const how = button(t("Which technique?"), () => {
      this.#show(lit, passage("p", where), element("p", {}, t("Think of {name}.", { name: step.name })), why);
      why.focus();
    });
    this.#show(lit, passage("p", where), how);
    how.focus();
  }

  async #explain() {
    const explanation = await call("explain", { puzzle: this.#puzzle }, this.#latest.renew());
    const ending = ENDINGS[explanation.status];
    if (!explanation.steps.length) return this.#show({}, element("p", {}, ending));
    const show = (/** @type {Step[]} */ steps, /** @type {Display} */ display) => {
      this.display = { ...display, marks: this.#marksOf(steps) };
      this.#reveal(display);
      if (this.reader) this.#redraw();
    };
    const { parts, next, reader } = walkthrough(explanation, ending, show, () => this.dismiss());
    this.reader = reader;
    fill(this.panel, ...parts);
    this.panel.scrollIntoView({ block: "start" });
    next.focus({ preventScroll: true });
    this.#redraw();
  }
}
