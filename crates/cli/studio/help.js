// Help for a player: is it right so far, a hint in two stages, and the whole explanation step by step.

import { call, Latest } from "./api.js";
import { listed, OUT_OF_TIME } from "./controls.js";
import { box, button, element, fill } from "./dom.js";

/** @typedef {import("./api.js").Step} Step */
/** @typedef {import("./api.js").Marks} Marks */

/**
 * @typedef {object} Display What help puts on the board.
 * @property {string[]} [focus]
 * @property {string[]} [basis]
 * @property {string[]} [fault]
 * @property {Marks} [marks] Shown in place of the player's own.
 */

/** @type {Record<string, string>} */
const ENDINGS = {
  solved: "Nothing is left to do.",
  stuck: "Logic forces nothing more: this puzzle does not have exactly one solution.",
  none: "This puzzle has no solution.",
  contradiction: "This puzzle has no solution.",
  unknown: OUT_OF_TIME,
};
const TIERS = ["one rule", "a few rules together", "a short chain", "trial and error"];

/**
 * @param {Step} step
 * @returns {Display}
 */
function highlights(step) {
  const focus = step.sets.map((fact) => fact.place);
  return { focus, basis: step.uses.map((fact) => fact.place).filter((place) => !focus.includes(place)) };
}

export class Help {
  /** @type {Display} */
  display = {};
  buttons = [
    button("Am I right so far?", () => this.#check()),
    button("Hint", () => this.#hint()),
    button("Explain it all", () => this.#explain()),
  ];
  panel = element("div", { className: "help", ariaLive: "polite" });
  #puzzle;
  #placeOf;
  #game;
  #latest;
  #redraw;

  /**
   * @param {import("./api.js").Opened} opened
   * @param {import("./game.js").Game} game
   * @param {AbortSignal} signal
   * @param {() => void} redraw
   */
  constructor(opened, game, signal, redraw) {
    this.#puzzle = opened.puzzle;
    this.#game = game;
    this.#redraw = redraw;
    this.#placeOf = new Map(opened.slots.map((slot) => [slot.name, slot.place]));
    this.#latest = new Latest(signal);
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
    this.display = display;
    fill(this.panel, ...content);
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
    this.#show({ fault: mistakes }, element("p", { className: "bad" }, `Look again at ${listed(mistakes)}.`));
  }

  async #check() {
    const { status, mistakes } = await call("mistakes", this.#request(), this.#latest.renew());
    if (mistakes?.length) return this.#showMistakes(mistakes);
    const right = status === "ok";
    this.#show({}, element("p", { className: right ? "good" : "" }, right ? "Right so far." : ENDINGS[status]));
  }

  async #hint() {
    const { status, look, before = [], step, mistakes } = await call("hint", this.#request(), this.#latest.renew());
    if (mistakes) return this.#showMistakes(mistakes);
    if (!step) return this.#show({}, element("p", {}, ENDINGS[status]));
    const steps = [...before, step];
    const write = button("Fill it in", () => this.#game.write(this.#marksOf(steps)));
    const why = button("Why?", () => {
      this.#show(highlights(step), ...steps.map((each) => element("p", {}, each.text)), write);
      write.focus();
    });
    this.#show({ focus: look }, element("p", {}, `Look at ${listed(look ?? [])}.`), why);
    why.focus();
  }

  async #explain() {
    const { status, steps } = await call("explain", { puzzle: this.#puzzle }, this.#latest.renew());
    if (!steps.length) return this.#show({}, element("p", {}, ENDINGS[status]));
    const slider = element("input", { type: "range", min: "1", max: `${steps.length}`, value: "1", ariaLabel: "Step" });
    const [heading, text] = [element("p", { className: "quiet" }), element("p")];
    const turnTo = (/** @type {number} */ wanted) => {
      slider.valueAsNumber = wanted;
      const number = slider.valueAsNumber;
      const step = steps[number - 1];
      fill(heading, `Step ${number} of ${steps.length}: ${TIERS[step.tier - 1]}`);
      fill(text, step.text, number === steps.length && ` ${ENDINGS[status]}`);
      this.display = { ...highlights(step), marks: this.#marksOf(steps.slice(0, number)) };
      this.#redraw();
    };
    slider.addEventListener("input", () => turnTo(slider.valueAsNumber));
    const back = button("Back", () => turnTo(slider.valueAsNumber - 1));
    const next = button("Next", () => turnTo(slider.valueAsNumber + 1), "primary");
    const close = button("Back to my game", () => this.dismiss());
    const legend = element("p", { className: "quiet" }, "Yellow is what the step adds; green is what it rests on.");
    fill(this.panel, box("row", back, next, close), slider, heading, text, legend);
    turnTo(1);
    next.focus();
  }
}
