// What a setter is told after every edit: the verdict first, then the grade and the review.

import { call } from "./api.js";
import { listed, OUT_OF_TIME } from "./controls.js";
import { box, element, fill } from "./dom.js";

/** @typedef {import("./api.js").Responses} Responses */

/** @type {Record<string, string>} */
const HEADLINES = { unique: "Unique", multiple: "Several solutions", none: "No solution", unknown: "Not known" };

/**
 * @param {Responses["assess"]} assessed
 * @returns {string}
 */
function detail({ status, undecided, conflict }) {
  if (status === "unique") return "The draft has exactly one solution.";
  if (status === "multiple") return `Yellow marks the ${undecided.length} places that are still undecided.`;
  if (status === "unknown") return OUT_OF_TIME;
  return conflict.length ? `These clues cannot all hold: ${listed(conflict)}.` : "The layout itself allows none.";
}

/**
 * @param {import("./api.js").Review} review
 * @returns {[string, string][]}
 */
function advice({ status, symmetry, size_ok, aspect_ok, redundant }) {
  /** @type {[string, string][]} */
  const rows = [["Review", status === "pass" ? "passes" : "fails: it needs trial and error"]];
  if (size_ok !== undefined) {
    const symmetries = Object.entries(symmetry).filter(([, names]) => names.length);
    const sizeFaults = [!size_ok && "under 8x8", !aspect_ok && "over twice as long as wide"].filter(Boolean);
    rows.push(["Symmetry", symmetries.map(([part, names]) => `${part}: ${names.join(", ")}`).join("; ") || "none"]);
    rows.push(["Size", sizeFaults.join(", ") || "fine"]);
  }
  return [...rows, ["Spare clues", listed(redundant) || "none"]];
}

export class Verdict {
  #headline = element("h2");
  #detail = element("p");
  #table = element("dl");
  /** The headline again, for a narrow screen on which the rest lies below the board. */
  badge = element("strong", { className: "badge", ariaHidden: "true" });
  element = Object.assign(box("verdict", this.#headline, this.#detail, this.#table), { role: "status" });

  /**
   * @param {string} status
   * @param {string} headline
   * @param {string} text
   */
  show(status, headline, text) {
    this.element.dataset.status = status;
    fill(this.#headline, headline);
    fill(this.badge, headline);
    fill(this.#detail, text);
    fill(this.#table);
  }

  /**
   * @param {string} puzzle
   * @param {AbortSignal} signal
   * @param {(svg: string) => void} draw Gets the picture of what is forced.
   */
  async update(puzzle, signal, draw) {
    this.element.dataset.status = "pending";
    const assessed = await call("assess", { puzzle }, signal);
    this.show(assessed.status, HEADLINES[assessed.status], detail(assessed));
    draw(assessed.svg);
    if (assessed.status !== "unique") return;
    const { difficulty, effort } = await call("grade", { puzzle }, signal);
    this.#add([["Grade", difficulty ? `${difficulty}, effort ${effort}` : OUT_OF_TIME]]);
    const review = await call("review", { puzzle }, signal);
    this.#add(review.status === "unknown" ? [["Review", OUT_OF_TIME]] : advice(review));
  }

  /** @param {[string, string][]} rows */
  #add(rows) {
    for (const [label, value] of rows) this.#table.append(element("dt", {}, label), element("dd", {}, value));
  }
}
