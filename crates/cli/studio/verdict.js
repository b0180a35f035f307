// What a setter is told after every edit: the verdict first, then the grade and the review.

import { call } from "./api.js";
import { listed, OUT_OF_TIME } from "./controls.js";
import { box, element, fill, prose } from "./dom.js";
import { t } from "./words.js";

/** @typedef {import("./api.js").Responses} Responses */

/** @type {Record<string, string>} */
const HEADLINES = {
  unique: t("Unique"),
  multiple: t("Several solutions"),
  none: t("No solution"),
  unknown: t("Not known"),
};

/**
 * @param {Responses["assess"]} assessed
 * @returns {string}
 */
function detail({ status, undecided, conflict }) {
  if (status === "unique") return t("The draft has exactly one solution.");
  if (status === "multiple")
    return t("Yellow marks the {count} places that are still undecided.", { count: undecided.length });
  if (status === "unknown") return OUT_OF_TIME;
  return conflict.length
    ? t("These clues cannot all hold: {clues}.", { clues: listed(conflict) })
    : t("The layout itself allows none.");
}

/**
 * @param {import("./api.js").Review} review
 * @returns {[string, string][]}
 */
function advice({ status, symmetry, size_ok, aspect_ok, redundant, unused, spike, way_in }) {
  /** @type {[string, string][]} */
  const rows = [[t("Review"), status === "pass" ? t("passes") : t("fails: it needs trial and error")]];
  if (size_ok !== undefined) {
    const symmetries = Object.entries(symmetry).filter(([, names]) => names.length);
    const sizeFaults = [!size_ok && t("under 8x8"), !aspect_ok && t("over twice as long as wide")].filter(Boolean);
    rows.push([
      t("Symmetry"),
      symmetries.map(([part, names]) => `${t(part)}: ${names.map((name) => t(name)).join(", ")}`).join("; ") ||
        t("none"),
    ]);
    rows.push([t("Size"), sizeFaults.join(", ") || t("fine")], [t("Unused cells"), listed(unused) || t("none")]);
  }
  if (way_in.length) rows.push([t("The way in"), listed(way_in)]);
  if (spike) rows.push([t("The path"), t("one hard step, and then routine")]);
  return [...rows, [t("Spare clues"), listed(redundant) || t("none")]];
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
    fill(this.#detail, ...prose(text));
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
    const { difficulty, effort, level } = await call("grade", { puzzle }, signal);
    this.#add([
      [
        t("Grade"),
        difficulty
          ? t("{difficulty}, effort {effort}, level {level}", { difficulty: t(difficulty), effort, level })
          : OUT_OF_TIME,
      ],
    ]);
    const review = await call("review", { puzzle }, signal);
    this.#add(review.status === "unknown" ? [[t("Review"), OUT_OF_TIME]] : advice(review));
  }

  /** @param {[string, string][]} rows */
  #add(rows) {
    for (const [label, value] of rows) this.#table.append(element("dt", {}, label), element("dd", {}, value));
  }
}
