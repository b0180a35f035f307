// A setter's gestures: walls and clues, with the tools that the server lists for the genre.

import { box, button, element, fill } from "./dom.js";
import { ahead, nearest, square } from "./geometry.js";
import { DIGITS, keypad, NumberEntry } from "./keypad.js";
import { Tracks } from "./stroke.js";
import { t } from "./words.js";

/** @typedef {import("./api.js").Tool} Tool */
/** @typedef {import("./api.js").Wall} Wall */
/** @typedef {import("./api.js").DraftBoard} DraftBoard */
/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {{at: Point, place: string}} Stop */
/** @typedef {(edit: object) => void} Send */

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

class WallTool {
  name = "walls";
  advice = t("Drag along the grid lines, or click one. Shift with an arrow key draws too.");
  /** @type {string[]} */
  keys = [];
  #tracks;
  #stops;
  #cell;
  #isOn;
  #send;
  #cursor;
  #cursorShown = false;
  /** @type {{origin: Point, on?: boolean, dragged?: boolean} | undefined} */
  #gesture;

  /**
   * @param {Wall[]} walls
   * @param {number} cell
   * @param {(wall: Wall) => boolean} isOn
   * @param {Send} send
   */
  constructor(walls, cell, isOn, send) {
    this.#cell = cell;
    this.#isOn = isOn;
    this.#send = send;
    this.#tracks = new Tracks(walls, cell);
    this.#stops = this.#tracks.points().map((at) => ({ at }));
    this.#cursor = this.#stops[0].at;
  }

  /**
   * @param {Wall} wall
   * @param {boolean} [on]
   */
  #draw(wall, on = !this.#isOn(wall)) {
    this.#send({ edit: "wall", place: wall.place, on });
  }

  /**
   * @param {Point} origin
   * @param {boolean} secondary
   */
  press(origin, secondary) {
    [this.#gesture, this.#cursorShown] = [{ origin, on: secondary ? false : undefined }, false];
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
    const wall = this.#gesture && !this.#gesture.dragged && this.#tracks.at(this.#gesture.origin, 0.4);
    if (wall) this.#draw(wall, this.#gesture?.on);
    this.#gesture = undefined;
  }

  /**
   * @param {Point} direction
   * @param {KeyboardEvent} event
   */
  arrow(direction, event) {
    const exit = event.shiftKey ? this.#tracks.exit(this.#cursor, direction) : undefined;
    if (exit) this.#draw(exit.edge);
    this.#cursor = (exit ?? ahead(this.#stops, this.#cursor, direction))?.at ?? this.#cursor;
    this.#cursorShown = true;
  }

  key() {
    return false;
  }

  /** @returns {Point[][]} */
  cursor() {
    return this.#cursorShown ? [square(this.#cursor, 0.2 * this.#cell)] : [];
  }
}

class ClueTool {
  #tool;
  /** @type {Stop[]} */
  #stops;
  #cell;
  #hasClue;
  #send;
  #cursor;
  #entry = new NumberEntry();

  /**
   * @param {Tool} tool
   * @param {number} cell
   * @param {(place: string) => boolean} hasClue
   * @param {Send} send
   */
  constructor(tool, cell, hasClue, send) {
    this.#tool = tool;
    this.#cell = cell;
    this.#hasClue = hasClue;
    this.#send = send;
    this.#stops = Object.entries(tool.places).map(([place, at]) => ({ place, at }));
    this.#cursor = this.#stops[0];
    this.name = tool.name;
    this.keys = tool.most === null ? [] : tool.lettered ? LETTERS.slice(0, tool.most) : [...DIGITS, "?"];
    const placing = tool.stamp ? t("Click, or press Space, to place it.") : t("Click a place.");
    const typing = tool.most !== null && (tool.lettered ? t("Type its letter.") : t("Type its number."));
    this.advice = [placing, typing, t("The right button, or Backspace, removes a clue.")].filter(Boolean).join(" ");
  }

  /** @param {number} [number] */
  #put(number) {
    this.#send({ edit: "clue", tool: this.name, place: this.#cursor.place, number });
  }

  #clear() {
    this.#entry.reset();
    this.#send({ edit: "clear", place: this.#cursor.place });
  }

  /** A clue that takes a number stays, so that a click can choose it for typing. */
  #stamp() {
    if (!this.#tool.stamp) return;
    if (!this.#hasClue(this.#cursor.place)) this.#put();
    else if (this.#tool.most === null) this.#clear();
  }

  /** @param {Stop | undefined} stop */
  #moveTo(stop) {
    this.#cursor = stop ?? this.#cursor;
    this.#entry.reset();
  }

  /**
   * @param {Point} point
   * @param {boolean} secondary
   */
  press(point, secondary) {
    const stop = nearest(this.#stops, point, 0.72 * this.#cell);
    if (!stop) return;
    this.#moveTo(stop);
    if (secondary) this.#clear();
    else this.#stamp();
  }

  /** @param {Point} point */
  drag(point) {
    const stop = nearest(this.#stops, point, 0.4 * this.#cell);
    if (!stop || stop === this.#cursor || !this.#tool.stamp || this.#hasClue(stop.place)) return;
    this.#moveTo(stop);
    this.#put();
  }

  release() {}

  /** @param {Point} direction */
  arrow(direction) {
    this.#moveTo(ahead(this.#stops, this.#cursor.at, direction));
  }

  /**
   * @param {string} key
   * @returns {boolean}
   */
  key(key) {
    const { most, lettered } = this.#tool;
    if (key === "Backspace" || key === "Delete") this.#clear();
    else if (key === " " || key === "Enter") this.#stamp();
    else if (key === "?") this.#put();
    else if (lettered && LETTERS.includes(key.toUpperCase())) this.#put(LETTERS.indexOf(key.toUpperCase()) + 1);
    else if (most !== null && DIGITS.includes(key)) this.#put(this.#entry.type(this.#cursor.place, key, most));
    else return false;
    return true;
  }

  /** @returns {Point[][]} */
  cursor() {
    return [square(this.#cursor.at, 0.46 * this.#cell)];
  }
}

/**
 * Buttons that hand the board a tool, with that tool's keys and a line on how to use it.
 * @param {import("./board.js").Board} board
 * @param {() => DraftBoard | undefined} current The draft's board, which keeps its size.
 * @param {number} cell
 * @param {Send} send
 * @returns {HTMLElement}
 */
export function toolbox(board, current, cell, send) {
  const { tools = [], walls = [] } = current() ?? {};
  const isOn = (/** @type {Wall} */ wall) => current()?.walls[walls.indexOf(wall)].on ?? false;
  const hasClue = (/** @type {string} */ place) => place in (current()?.clues ?? {});
  const usable = tools.filter((tool) => Object.keys(tool.places).length);
  const all = [
    ...(walls.length ? [new WallTool(walls, cell, isOn, send)] : []),
    ...usable.map((tool) => new ClueTool(tool, cell, hasClue, send)),
  ];
  const details = box("under");
  const buttons = all.map((tool, index) => button(t(tool.name), () => choose(index)));

  /** @param {number} index */
  function choose(index) {
    const tool = all[index];
    buttons.forEach((each, own) => (each.ariaPressed = `${own === index}`));
    const keys = tool.keys.length > 0 && keypad(tool.keys, (key) => tool.key(key));
    fill(details, keys, element("p", { className: "quiet" }, tool.advice));
    board.instrument = tool;
    board.drawCursor();
  }

  if (all.length) choose(0);
  return box("under", box("row tools", ...buttons), details);
}
