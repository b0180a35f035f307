// The screen on which a puzzle is played.

import { call, findGenre, serial } from "./api.js";
import { Board } from "./board.js";
import { historyButtons, instructions, ruleSheet } from "./controls.js";
import { newPuzzleForm } from "./order.js";
import { attempt, box, button, checkbox, element, fill, folded, notify } from "./dom.js";
import { exportPanel } from "./export.js";
import { Game } from "./game.js";
import { Help } from "./help.js";
import { keypad } from "./keypad.js";
import { Pen } from "./pen.js";
import { address, remember } from "./route.js";
import { nameOf, t } from "./words.js";

/** @typedef {import("./api.js").Opened} Opened */

const SHIFT_DRAWS = t("Shift with an arrow key draws, and Alt with one makes a cross.");
const TYPE = t("Click a place and type, or use the keys under the board. Backspace rubs out.");

/** @type {Record<import("./api.js").Slot["ink"], string>} */
const GESTURES = {
  shade: t("Click to shade; drag to shade many. Space shades at the cursor."),
  line: t("Drag from cell to cell to draw a line, and again to rub it out. {keys}", { keys: SHIFT_DRAWS }),
  border: t("Drag along the grid lines, or click one. {keys}", { keys: SHIFT_DRAWS }),
  number: TYPE,
  symbol: TYPE,
  bulb: t("Click a cell, or press Space, to place or remove."),
  slash: t("Click a cell, or press Space, to go through the two diagonals."),
  bar: t("Drag across or down to draw. A click, or Space, goes through the two directions."),
  order: t("Click the places in turn, or press Space. Click one again to go back to before it."),
};
const MARKS = t("The right button, or X, makes a dot or a cross for “nothing here”.");
const COMMON = t("The arrow keys move the cursor. Ctrl-Z undoes and Ctrl-Y redoes.");

/**
 * @param {number} seconds
 * @returns {string}
 */
function clock(seconds) {
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

/**
 * Counts the seconds in which the game is on the screen and not solved.
 * @param {Game} game
 * @param {() => boolean} isSolved
 * @param {AbortSignal} signal
 * @returns {HTMLElement}
 */
function timer(game, isSolved, signal) {
  const shown = element("span", { className: "timer", role: "timer" }, clock(game.seconds));
  const ticking = setInterval(() => {
    if (!isSolved() && !document.hidden) fill(shown, clock(++game.seconds));
  }, 1000);
  addEventListener("pagehide", () => game.save(), { signal });
  signal.addEventListener("abort", () => {
    clearInterval(ticking);
    game.save();
  });
  return shown;
}

/**
 * The keys and switches under the board.
 * @param {Pen} pen
 * @param {Board} board
 * @returns {HTMLElement}
 */
function penControls(pen, board) {
  const keys = pen.keys();
  return box(
    "under",
    keys.length > 0 && keypad(keys, (key) => board.instrument?.key(key)),
    box(
      "row",
      keys.length > 0 && checkbox(t("Pencil notes"), false, (on) => (pen.pencil = on)),
      pen.hasMarks() && checkbox(t("Dots and crosses"), false, (on) => (pen.marking = on)),
    ),
  );
}

/**
 * @param {string} puzzle
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement>}
 */
export async function playScreen(puzzle, signal) {
  const opened = await call("open", { puzzle }, signal);
  const genre = await findGenre(opened.genre);
  opened.warnings?.forEach((warning) => notify(warning));
  remember("play", opened.puzzle);
  document.title = `${opened.title ?? nameOf(genre)} · enpitsu`;

  const game = new Game(opened.puzzle);
  game.write(opened.marks);
  const [board, pen] = [new Board(), new Pen(opened, game)];
  const help = new Help(opened, game, signal, () => attempt(redraw));
  const { undo, redo } = historyButtons((steps) => game.travel(steps), signal);
  const outcome = element("p", { className: "outcome", role: "status" });
  let [solved, errors] = [false, true];

  const redraw = serial(async () => {
    const { display } = help;
    const view = await call("view", { puzzle: opened.puzzle, marks: game.marks, errors, ...display }, signal);
    const watching = display.isWatched;
    board.instrument = watching ? undefined : pen;
    board.show(view.svg);
    board.drawNotes(watching ? [] : pen.notes());
    [undo.disabled, redo.disabled] = [!game.canUndo, !game.canRedo];
    if (watching) return;
    solved = view.status === "valid";
    board.element.classList.toggle("solved", solved);
    outcome.classList.toggle("finished", solved);
    fill(
      outcome,
      solved ? t("Solved in {time}!", { time: clock(game.seconds) }) : errors && view.violations[0]?.message,
    );
  });
  game.onChange = () => help.dismiss();
  await redraw();

  const showErrors = checkbox(t("Mark broken rules"), errors, (on) => {
    errors = on;
    return redraw();
  });
  const gestures = new Set(opened.slots.map((slot) => GESTURES[slot.ink]));
  const byline = [
    opened.title && nameOf(genre),
    opened.size,
    opened.author && t("by {author}", { author: opened.author }),
  ];
  return box(
    "workspace",
    box(
      "heading",
      element("h1", {}, opened.title ?? nameOf(genre)),
      element("span", { className: "quiet" }, byline.filter(Boolean).join(" · ")),
      timer(game, () => solved, signal),
    ),
    box("table", box("scroller", board.element), outcome, penControls(pen, board)),
    box(
      "side",
      box(
        "row",
        undo,
        redo,
        button(t("Clear"), () => game.clear()),
        showErrors,
      ),
      box("row", ...help.buttons),
      help.panel,
      Object.assign(folded(t("Rules"), ruleSheet(genre)), { open: true }),
      instructions([...gestures, ...(pen.hasMarks() ? [MARKS] : []), COMMON]),
      exportPanel(genre.genre, () => ({ puzzle: opened.puzzle, marks: game.marks })),
      folded(t("Another puzzle"), newPuzzleForm(genre, signal)),
      element("a", { href: address("set", opened.puzzle) }, t("Edit this puzzle")),
    ),
  );
}
