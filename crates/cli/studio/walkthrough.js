// The whole explanation, a passage or a step at a time, and the picture of a step.

import { box, button, checkbox, element, fill } from "./dom.js";
import { t } from "./words.js";

/** @typedef {import("./api.js").Step} Step */
/** @typedef {import("./api.js").Passage} Passage */
/** @typedef {import("./api.js").Statement} Statement */
/** @typedef {import("./help.js").Display} Display */

const LEGEND = t(
  "Yellow marks what follows, and dashed green what it rests on. A supposition is faint and numbered, and red marks the rule that it breaks.",
);

/**
 * @param {Statement[]} facts
 * @returns {string[]}
 */
function places(facts) {
  return facts.map((fact) => fact.place);
}

/**
 * What some steps add and rest on, and the supposition of the first.
 * @param {Step[]} steps
 * @returns {Display}
 */
export function argument(steps) {
  const links = steps[0].links ?? [];
  const [focus, fault] = [steps.flatMap((step) => places(step.sets)), links.flatMap((link) => link.breaks ?? [])];
  const basis = steps.flatMap((step) => places(step.uses)).filter((place) => ![...focus, ...fault].includes(place));
  const written = (/** @type {Statement} */ fact) => [fact.place, fact.kind === "answer" ? fact.value : null];
  const supposed = links.map((link) => Object.fromEntries(link.sets.map(written)));
  return { labels: true, focus, basis, fault, supposed };
}

/**
 * A text in which the name of each cell can be pointed at.
 * @param {"p" | "li"} tag
 * @param {string} text
 * @param {string} [className]
 * @returns {HTMLElement}
 */
export function passage(tag, text, className = "") {
  const parts = text.split(/(r\d+c\d+(?:-r\d+c\d+|[nsew]{0,2}\b))/);
  const named = (/** @type {string} */ name) => element("span", { className: "place", tabIndex: 0 }, name);
  return element(tag, { className }, ...parts.map((part, index) => (index % 2 ? named(part) : part)));
}

/**
 * A step in words. The links of a supposition are numbered as in its picture.
 * @param {Step} step
 * @returns {HTMLElement[]}
 */
export function reason(step) {
  const links = (step.chain ?? []).map((link) => passage("li", link));
  return [passage("p", step.text), ...(links.length ? [element("ol", { className: "quiet" }, ...links)] : [])];
}

/**
 * @param {{steps: Step[], passages: Passage[]}} explanation
 * @param {string} ending What is said after the last step.
 * @param {(steps: Step[], display: Display) => void} show Gets the steps that are on the board.
 * @param {() => void} close
 * @returns {{parts: HTMLElement[], next: HTMLElement, reader: import("./board.js").Instrument}}
 */
export function walkthrough({ steps, passages }, ending, show, close) {
  const singles = steps.map(({ text }, index) => ({ first: index, last: index, text, key: false, told: [index] }));
  const slider = element("input", { type: "range", min: "1", max: `${passages.length}`, ariaLabel: t("Step") });
  const [heading, words] = [element("p", { className: "quiet" }), box("stack")];
  let pages = passages;

  /** @param {number} wanted */
  function turnTo(wanted) {
    slider.valueAsNumber = wanted;
    const number = slider.valueAsNumber;
    const { first, last, text, key, told } = pages[number - 1];
    const [lead, values] = [steps[first], { number, count: pages.length, name: steps[first].name }];
    fill(heading, key ? t("Key step, {number} of {count}: {name}", values) : t("{number} of {count}: {name}", values));
    const said = pages === singles ? reason(lead) : [passage("p", text)];
    fill(words, ...said, number === pages.length && element("p", {}, ending));
    if (lead.links) show(steps.slice(0, first), argument([lead]));
    else show(steps.slice(0, last + 1), argument(told.map((index) => steps[index])));
  }

  const everyStep = checkbox(t("Every step"), false, (on) => {
    const { first } = pages[slider.valueAsNumber - 1];
    pages = on ? singles : passages;
    slider.max = `${pages.length}`;
    turnTo(1 + pages.findIndex((page) => page.last >= first));
  });
  slider.addEventListener("input", () => turnTo(slider.valueAsNumber));
  const back = button(t("Back"), () => turnTo(slider.valueAsNumber - 1));
  const next = button(t("Next"), () => turnTo(slider.valueAsNumber + 1), "primary");
  const controls = box("row", back, next, button(t("Back to my game"), close), everyStep);
  const reader = {
    arrow: (/** @type {number[]} */ [right, down]) => turnTo(slider.valueAsNumber + right + down),
    key(/** @type {string} */ key) {
      if (key === "Escape") close();
      else if (key === " " || key === "Enter") turnTo(slider.valueAsNumber + 1);
      else return false;
      return true;
    },
  };
  turnTo(1);
  return { parts: [controls, slider, heading, words, element("p", { className: "quiet" }, LEGEND)], next, reader };
}
