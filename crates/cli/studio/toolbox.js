// A setter's gestures: walls and clues, with the tools that the engine lists for the genre.

import { choices, IS_TOUCH } from "./controls.js";
import { box, element, fill } from "./dom.js";
import { distance, square } from "./geometry.js";
import { DIGITS, keypad } from "./keypad.js";
import { freshId } from "./store.js";
import { Tracks } from "./stroke.js";
import { t } from "./words.js";

/** @typedef {import("./api.js").Tool} Tool */
/** @typedef {import("./api.js").Wall} Wall */
/** @typedef {import("./board.js").Press} Press */
/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {import("./selection.js").Selection} Selection */
/** @typedef {import("./selection.js").Stop} Stop */

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
/** In cells: how far from a place a click still means it, and how near it a drag must pass. */
const [CLICK_REACH, DRAG_REACH] = [0.72, 0.4];

class WallTool {
  name = "walls";
  advice = IS_TOUCH
    ? t("Drag along the grid lines to draw, and again to rub out.")
    : t("Drag along the grid lines, or click one. Shift with an arrow key draws too.");
  /** @type {string[]} */
  keys = [];
  #draft;
  #selection;
  #tracks;
  /** @type {{stroke: string, origin: Point, on?: boolean, dragged?: boolean} | undefined} */
  #gesture;

  /**
   * @param {Draft} draft
   * @param {Selection} selection
   */
  constructor(draft, selection) {
    this.#draft = draft;
    this.#selection = selection;
    this.#tracks = new Tracks(draft.drafted.board?.walls ?? [], draft.drafted.cell);
  }

  takeUp() {
    const stops = this.#tracks.points().map((at) => ({ at, outline: [square(at, 0.2 * this.#draft.drafted.cell)] }));
    this.#selection.offer(stops, false);
    this.#selection.isShown = false;
  }

  /** @param {Wall} wall */
  #isOn({ place }) {
    return this.#draft.drafted.board?.walls.some((wall) => wall.on && wall.place === place) ?? false;
  }

  /**
   * @param {Wall} wall
   * @param {boolean} [on]
   */
  #draw(wall, on = !this.#isOn(wall)) {
    this.#draft.edit({ edit: "wall", place: wall.place, on }, this.#gesture?.stroke);
  }

  /**
   * @param {Point} origin
   * @param {Press} press
   */
  press(origin, { secondary }) {
    this.#gesture = { stroke: freshId(), origin, on: secondary ? false : undefined };
    this.#selection.isShown = false;
    this.#tracks.begin(origin);
  }

  /** @param {Point} point */
  drag(point) {
    const wall = this.#tracks.follow(point);
    if (!wall || !this.#gesture) return;
    this.#gesture.dragged = true;
    this.#draw(wall, (this.#gesture.on ??= !this.#isOn(wall)));
  }

  release() {
    if (!this.#gesture) return;
    const { origin, dragged, on } = this.#gesture;
    const wall = !dragged && this.#tracks.at(origin, 0.4);
    if (wall) this.#draw(wall, on);
    this.#selection.pick(this.#selection.near(origin, Infinity));
    this.#gesture = undefined;
  }

  cancel() {
    if (this.#gesture) this.#draft.retract(this.#gesture.stroke);
    this.#gesture = undefined;
  }

  /**
   * @param {Point} direction
   * @param {KeyboardEvent} event
   */
  arrow(direction, { shiftKey }) {
    const exit = shiftKey && this.#selection.stop && this.#tracks.exit(this.#selection.stop.at, direction);
    if (exit) this.#draw(exit.edge);
    this.#selection.step(direction);
  }

  key() {
    return false;
  }
}

class ClueTool {
  #tool;
  #draft;
  #selection;
  /** The stroke that the last digit was part of. */
  #number = freshId();
  /** @type {{stroke: string, origin: Point, erases: boolean, visited: Set<Stop>} | undefined} */
  #gesture;

  /**
   * @param {Tool} tool
   * @param {Draft} draft
   * @param {Selection} selection
   */
  constructor(tool, draft, selection) {
    this.#tool = tool;
    this.#draft = draft;
    this.#selection = selection;
    this.name = tool.name;
    this.keys = tool.most === null ? [] : tool.lettered ? LETTERS.slice(0, tool.most) : [...DIGITS, "?"];
    const placing = tool.stamp ? t("Tap or click to place it.") : t("Choose a place.");
    const number = tool.listed ? t("Type its numbers one after another.") : t("Type its number.");
    const typing = tool.most !== null && (tool.lettered ? t("Type its letter.") : number);
    const removing = !IS_TOUCH && t("The right button, or Backspace, removes a clue.");
    this.advice = [placing, typing, removing].filter(Boolean).join(" ");
  }

  takeUp() {
    const reach = 0.46 * this.#draft.drafted.cell;
    const stops = Object.entries(this.#tool.places).map(([place, at]) => ({ place, at, outline: [square(at, reach)] }));
    this.#selection.offer(stops, true);
    this.#selection.isShown = true;
  }

  /**
   * @param {Stop} stop
   * @returns {boolean} Whether it has a clue of this tool's kind.
   */
  #isHeld({ place = "" }) {
    return this.#draft.drafted.board?.tools.find(({ name }) => name === this.name)?.holds.includes(place) ?? false;
  }

  /**
   * @param {Stop} stop
   * @param {number} [number]
   * @param {string} [stroke]
   */
  #put({ place }, number, stroke = this.#gesture?.stroke) {
    this.#draft.edit({ edit: "clue", tool: this.name, place, number }, stroke);
  }

  /** @param {Stop} stop */
  #clear({ place }) {
    this.#selection.endNumber();
    this.#draft.edit({ edit: "clear", place }, this.#gesture?.stroke);
  }

  /**
   * A clue that takes a number stays, so that a click can choose it for typing.
   * @param {Stop} stop
   */
  #stamp(stop) {
    if (!this.#tool.stamp) return;
    if (!this.#isHeld(stop)) this.#put(stop);
    else if (this.#tool.most === null) this.#clear(stop);
  }

  /**
   * @param {Point} origin
   * @param {Press} press
   */
  press(origin, { secondary }) {
    this.#gesture = { stroke: freshId(), origin, erases: secondary, visited: new Set() };
  }

  /**
   * A drag does to each place what a click would do to its first: it places, or it removes.
   * @param {Point} point
   */
  drag(point) {
    const [gesture, { cell }] = [this.#gesture, this.#draft.drafted];
    if (!gesture || (!gesture.visited.size && distance(gesture.origin, point) < CLICK_REACH * cell)) return;
    const first = gesture.visited.size ? undefined : this.#selection.near(gesture.origin, CLICK_REACH * cell);
    if (first && this.#tool.most === null && this.#isHeld(first)) gesture.erases = true;
    for (const stop of [first, this.#selection.near(point, DRAG_REACH * cell)]) {
      if (!stop || gesture.visited.has(stop)) continue;
      gesture.visited.add(stop);
      this.#selection.pick(stop);
      if (gesture.erases) this.#clear(stop);
      else if (this.#tool.stamp && !this.#isHeld(stop)) this.#put(stop);
    }
  }

  release() {
    if (this.#gesture && !this.#gesture.visited.size) {
      const stop = this.#selection.near(this.#gesture.origin, CLICK_REACH * this.#draft.drafted.cell);
      this.#selection.pick(stop);
      if (stop && this.#gesture.erases) this.#clear(stop);
      else if (stop) this.#stamp(stop);
    }
    this.#gesture = undefined;
  }

  cancel() {
    if (this.#gesture) this.#draft.retract(this.#gesture.stroke);
    this.#gesture = undefined;
  }

  /** @param {Point} direction */
  arrow(direction) {
    this.#selection.step(direction);
  }

  /**
   * @param {string} key
   * @returns {boolean}
   */
  key(key) {
    const [{ most, lettered, listed }, { stop }] = [this.#tool, this.#selection];
    const letter = lettered ? LETTERS.indexOf(key.toUpperCase()) + 1 : 0;
    if (!stop) return false;
    if (key === "Backspace" || key === "Delete") this.#clear(stop);
    else if (key === " " || key === "Enter") this.#stamp(stop);
    else if (key === "?" && listed && most) this.#typeDigit(stop, "9", most);
    else if (key === "?") this.#put(stop);
    else if (letter) this.#put(stop, letter);
    else if (most !== null && DIGITS.includes(key)) this.#typeDigit(stop, key, most);
    else return false;
    return true;
  }

  /**
   * @param {Stop} stop
   * @param {string} digit
   * @param {number} most
   */
  #typeDigit(stop, digit, most) {
    const typed = this.#selection.typeDigit(digit, most);
    if (!typed) return;
    if (!typed.joins) this.#number = freshId();
    this.#put(stop, typed.number, this.#number);
  }
}

/**
 * Buttons that hand the board a tool, with that tool's keys and a line on how to use it.
 * @param {import("./board.js").Board} board
 * @param {Draft} draft Its size and its tools must stay as they are.
 * @returns {HTMLElement}
 */
export function toolbox(board, draft) {
  const { tools = [], walls = [], has_rooms } = draft.drafted.board ?? {};
  const usable = tools.filter((tool) => !tool.covered_by && Object.keys(tool.places).length);
  const forWalls = walls.length ? [new WallTool(draft, board.selection)] : [];
  const forClues = usable.map((tool) => new ClueTool(tool, draft, board.selection));
  // A setter starts with the rooms, where there are any.
  const all = has_rooms ? [...forWalls, ...forClues] : [...forClues, ...forWalls];
  const details = box("under tool");
  const buttons = choices(
    all.map((tool) => t(tool.name)),
    (index) => {
      choose(index);
      draft.adjust({ tool: all[index].name });
    },
  );

  /** @param {number} index */
  function choose(index) {
    const tool = all[index];
    buttons.show(index);
    fill(details, tool.keys.length > 0 && keypad(tool.keys, board), element("p", { className: "quiet" }, tool.advice));
    board.instrument = tool;
    tool.takeUp();
    board.drawCursor();
  }

  const chosen = all.findIndex((tool) => tool.name === draft.settings.tool);
  if (all.length) choose(Math.max(chosen, 0));
  return box("under", buttons.element, details);
}
