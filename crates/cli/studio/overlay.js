// What a player adds that is no part of the answer: notes, ticks, coloured cells and the colours of the pieces of a line.

import { shape } from "./dom.js";
import { cellsNamed, middle, pathOf } from "./geometry.js";

/** @typedef {import("./api.js").Slot} Slot */
/** @typedef {import("./api.js").Opened} Opened */
/** @typedef {import("./game.js").Sheet} Sheet */
/** @typedef {import("./geometry.js").Point} Point */

/** Up to this many values each have a place of their own in a cell. Of more, the digits do. */
const MOST_FIXED = 16;
/** Hues that follow one another at this angle stay far apart. */
const GOLDEN_ANGLE = 137.5;

/**
 * Where a note stands from the middle of its cell, and how large it is, in cells.
 * @param {Slot} slot
 * @param {number} value
 * @param {number[]} values All the notes there.
 * @returns {{x: number, y: number, size: number}}
 */
function noteSpot({ low, high, symbols, printed }, value, values) {
  const first = symbols ? low : 1;
  const isMany = high - first >= MOST_FIXED;
  const [index, count] =
    isMany && symbols ? [values.indexOf(value), values.length] : [value - first, isMany ? 9 : high - first + 1];
  if (printed === "middle") {
    const columns = Math.ceil(count / 2);
    return { x: ((index % columns) + 0.5) * (0.9 / columns) - 0.45, y: index < columns ? -0.37 : 0.38, size: 0.24 };
  }
  const columns = count > 9 ? 4 : 3;
  const [rows, top] = [Math.max(Math.ceil(count / columns), 3), printed === "corner" ? -0.14 : -0.43];
  const [width, height] = [0.86 / columns, (0.45 - top) / rows];
  const [x, y] = [((index % columns) + 0.5) * width - 0.43, top + (Math.floor(index / columns) + 0.5) * height];
  return { x, y, size: Math.min(width, 1.15 * height) };
}

/**
 * @param {Opened} opened
 * @param {Sheet} sheet
 * @returns {SVGElement}
 */
function notes({ slots, cell }, sheet) {
  const group = shape("g", { class: "notes" });
  for (const slot of slots.filter(({ place }) => place in sheet.notes && !(place in sheet.value))) {
    const [values, at] = [sheet.notes[slot.place], middle(slot.outline?.[0] ?? [])];
    for (const value of values) {
      const { x, y, size } = noteSpot(slot, value, values);
      const text = shape("text", { x: at[0] + x * cell, y: at[1] + y * cell, "font-size": size * cell });
      group.append(Object.assign(text, { textContent: slot.symbols?.[value - slot.low] ?? `${value}` }));
    }
  }
  return group;
}

/**
 * @param {Opened} opened
 * @param {Sheet} sheet
 * @returns {SVGElement[]} A veil over each clue that is ticked.
 */
function ticks({ clues, cell }, sheet) {
  const ticked = clues.filter(({ place }) => sheet.tick[place]);
  return ticked.map(({ place, outline }) => {
    const [[x, y], isInCorner] = [middle(outline[0]), place.startsWith("room")];
    const [shift, radius] = isInCorner ? [0.25 * cell, 0.2 * cell] : [0, 0.42 * cell];
    return shape("circle", { class: "tick", cx: x - shift, cy: y - shift, r: radius });
  });
}

/**
 * The drawn edges, in groups that hang together. Lines that cross are not joined there.
 * @param {Slot[]} drawn
 * @returns {Slot[][]} Each starts with its earliest edge.
 */
function pieces(drawn) {
  /** @type {Map<string, Slot[]>} */
  const meeting = new Map();
  for (const edge of drawn)
    for (const end of edge.ends ?? []) meeting.set(`${end}`, [...(meeting.get(`${end}`) ?? []), edge]);
  const isLevel = (/** @type {Slot} */ { ends }) => ends?.[0][1] === ends?.[1][1];
  const joined = (/** @type {Slot} */ edge) =>
    (edge.ends ?? []).flatMap((end) => {
      const all = meeting.get(`${end}`) ?? [];
      return all.length === 4 && edge.high === 1 ? all.filter((other) => isLevel(other) === isLevel(edge)) : all;
    });
  const left = new Set(drawn);
  return drawn.flatMap((first) => {
    const piece = left.delete(first) ? [first] : [];
    for (const edge of piece) piece.push(...joined(edge).filter((other) => left.delete(other)));
    return piece.length ? [piece] : [];
  });
}

/**
 * A piece keeps the colour of its earliest edge as it grows.
 * @param {Opened} opened
 * @param {Sheet} sheet
 * @returns {SVGElement[]}
 */
function halos({ slots }, sheet) {
  const indexes = new Map(slots.map((slot, index) => [slot.place, index]));
  const written = Object.keys(sheet.value).flatMap((place) => slots[indexes.get(place) ?? -1] ?? []);
  return pieces(written.filter((slot) => slot.ends && sheet.value[slot.place] > 0)).map((piece) => {
    const hue = (indexes.get(piece[0].place) ?? 0) * GOLDEN_ANGLE;
    const d = piece.map((edge) => `M${edge.ends?.join("L")}`).join("");
    return shape("path", { class: "halo", stroke: `hsl(${hue % 360} 85% 62%)`, d });
  });
}

/**
 * @param {Opened} opened
 * @param {Sheet} sheet
 * @param {boolean} coloursPieces
 * @returns {import("./board.js").Overlay}
 */
export function overlay(opened, sheet, coloursPieces) {
  const ground = Object.entries(sheet.colour).map(([place, colour]) =>
    shape("path", { class: `colour-${colour}`, d: pathOf(cellsNamed(place, opened.cell)) }),
  );
  return {
    ground,
    halos: coloursPieces ? halos(opened, sheet) : [],
    top: [...ticks(opened, sheet), notes(opened, sheet)],
  };
}
