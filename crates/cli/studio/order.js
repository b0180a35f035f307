// Ordering a new puzzle: its size and difficulty, and for those who want more, an aim and a theme.

import { call } from "./api.js";
import { sizeInput } from "./controls.js";
import { attempt, box, button, element, field, folded, onEnter, select } from "./dom.js";
import { go } from "./route.js";
import { t } from "./words.js";

/** @typedef {import("./api.js").Genre} Genre */

const DESIGNS = ["symmetric-rooms", "symmetric-clues", "symmetric-both", "motif"];
const LEVELS = Array.from({ length: 10 }, (_, index) => `${index + 1}`);

/**
 * The numbers that are typed in a field, whatever stands between them.
 * @param {HTMLInputElement} input
 * @returns {number[] | undefined}
 */
function numbers(input) {
  const text = input.value.normalize("NFKC").trim();
  if (!text) return undefined;
  if (!/^\d+(\W+\d+)*$/.test(text)) throw new Error(t("{text} is not a list of numbers.", { text }));
  return text.split(/\W+/).map(Number);
}

/**
 * @param {HTMLInputElement} input
 * @returns {number[] | undefined}
 */
function range(input) {
  const ends = numbers(input);
  return ends?.length === 1 ? [ends[0], ends[0]] : ends;
}

/**
 * The folded part of the form, and what it adds to a request.
 * @param {Genre} genre
 * @param {AbortSignal} signal
 * @returns {{panel: HTMLElement, read: () => Record<string, unknown>}}
 */
function aimPanel(genre, signal) {
  const open = () => element("option", { value: "" }, t("any"));
  const level = element("select", {}, open(), ...LEVELS.map((value) => element("option", { value }, value)));
  const technique = element("select", {}, open());
  const design = element("select", {}, open(), ...DESIGNS.map((value) => element("option", { value }, t(value))));
  const [values, clues, rooms, best] = ["2, 3", "18-24", "3-6", "1"].map((placeholder) =>
    element("input", { size: 6, placeholder, autocomplete: "off" }),
  );
  const pattern = element("textarea", { rows: 4, placeholder: "#..#\n.##.", spellcheck: false });
  const panel = folded(
    t("Aim and theme"),
    box("row", field(t("Level"), level), field(t("Technique"), technique), field(t("Best of"), best)),
    box("row", field(t("Clue values"), values), field(t("Clues"), clues), field(t("Room sizes"), rooms)),
    box("row", field(t("Design"), design), field(t("Cells with clues"), pattern)),
  );
  async function listTechniques() {
    const { techniques } = await call("techniques", { genre: genre.genre }, signal);
    const usable = techniques.filter((own) => !own.assumes_uniqueness);
    technique.append(...usable.map((own) => element("option", { value: own.technique }, own.name)));
  }
  panel.addEventListener("toggle", () => attempt(listTechniques), { once: true });
  const read = () => ({
    level: Number(level.value) || undefined,
    technique: technique.value || undefined,
    values: numbers(values),
    clues: range(clues),
    room_sizes: range(rooms),
    design: design.value || undefined,
    pattern: pattern.value.trim() || undefined,
    best_of: numbers(best)?.[0],
  });
  return { panel, read };
}

/**
 * The options, and a button that makes a puzzle and plays it.
 * @param {Genre} genre
 * @param {AbortSignal} signal
 * @returns {HTMLElement}
 */
export function newPuzzleForm(genre, signal) {
  const [size, difficulty] = [sizeInput(genre.size), select(["easy", "medium", "hard", "any"], "easy")];
  const { panel, read } = aimPanel(genre, signal);
  // An aim or a theme is far easier to meet with the difficulty left open.
  panel.addEventListener("change", () => (difficulty.value = "any"), { once: true });
  async function generate() {
    const seed = Math.floor(Math.random() * 1e9);
    const wanted = difficulty.value === "any" ? undefined : difficulty.value;
    const request = { genre: genre.genre, size: size.value, difficulty: wanted, seed, ...read() };
    const { puzzle } = await call("generate", request, signal);
    if (!puzzle) throw new Error(t("Time ran out before the answer was found. Try a smaller size."));
    go("play", puzzle);
  }
  const make = button(t("New puzzle"), generate, "primary");
  for (const input of [size, ...panel.querySelectorAll("input")]) onEnter(input, make);
  return box("stack", box("row", field(t("Size"), size), field(t("Difficulty"), difficulty), make), panel);
}
