// The screen on which a puzzle is played.

import { call, findGenre, serial } from "./api.js";
import { Board } from "./board.js";
import { historyButtons, ruleSheet, workspace } from "./controls.js";
import { attempt, box, button, checkbox, element, fill, folded, notify, prose } from "./dom.js";
import { exportPanel } from "./export.js";
import { Game } from "./game.js";
import { Help } from "./help.js";
import { newPuzzleForm } from "./order.js";
import { overlay } from "./overlay.js";
import { clueList, pad, playingInstructions } from "./pad.js";
import { Pen } from "./pen.js";
import { address, remember } from "./route.js";
import { clock, nameOf, t } from "./words.js";

/** @typedef {import("./api.js").Opened} Opened */
/** @typedef {import("./api.js").Genre} Genre */

/**
 * Counts the seconds in which the game is on the screen and being played.
 * @param {Game} game
 * @param {() => boolean} isPaused
 * @param {AbortSignal} signal
 * @returns {HTMLElement}
 */
function timer(game, isPaused, signal) {
  const shown = element("span", { className: "timer", role: "timer" }, clock(game.seconds));
  const ticking = setInterval(() => {
    if (!isPaused() && !document.hidden) game.countSecond();
    fill(shown, clock(game.seconds));
  }, 1000);
  addEventListener("pagehide", () => game.saveTime(), { signal });
  document.addEventListener("visibilitychange", () => game.saveTime(), { signal });
  signal.addEventListener("abort", () => {
    clearInterval(ticking);
    game.saveTime();
  });
  return shown;
}

/**
 * The answers in a file start a game. They are written over one that is under way only if the player says so.
 * @param {Game} game
 * @param {Opened} opened
 */
function takeAnswers(game, { marks }) {
  if (!game.isBegun) return game.write(marks);
  if (Object.keys(marks).every((place) => game.marks[place] === marks[place])) return;
  const use = button(t("Use the file's answers"), () => game.startOver(marks));
  notify(t("This is your game as you left it. The file has other answers."), use);
}

class Table {
  #outcome = element("p", { className: "outcome", role: "status" });
  #isSolved = false;
  #marksErrors = true;
  #coloursPieces = false;
  #opened;
  #game;
  #signal;
  #board;
  #pen;
  #help;
  #history;
  #list;
  #export;
  #pad;
  #clear;
  #trial;

  /**
   * @param {Opened} opened
   * @param {Game} game
   * @param {AbortSignal} signal
   */
  constructor(opened, game, signal) {
    this.#opened = opened;
    this.#game = game;
    this.#signal = signal;
    this.#board = new Board(signal);
    this.#pen = new Pen(opened, game, this.#board.selection);
    this.#help = new Help(opened, game, this.#board, signal, () => attempt(this.redraw));
    this.#history = historyButtons(this.#board, (steps) => game.travel(steps), signal);
    this.#list = clueList(opened, game);
    this.#pad = pad(this.#pen, this.#board);
    this.#export = exportPanel(opened.genre, async () => ({ puzzle: opened.puzzle, marks: game.marks }));
    this.#clear = button(t("Clear"), () => game.startOver({}));
    this.#trial = {
      begin: button(t("Try something"), () => game.beginTrial()),
      keep: button(t("Keep"), () => game.endTrial(true)),
      discard: button(t("Discard"), () => game.endTrial(false)),
    };
    game.onChange = () => this.#help.dismiss();
  }

  /** Sets the controls at once, and the picture when the engine has drawn it. */
  redraw = () => {
    const [game, { reader }] = [this.#game, this.#help];
    const { begin, keep, discard } = this.#trial;
    this.#board.instrument = reader ?? this.#pen;
    this.#history.enable(!reader && game.canUndo, !reader && game.canRedo);
    for (const control of [this.#clear, begin, keep, discard]) control.disabled = reader !== undefined;
    this.#pad.inert = this.#list.element.inert = reader !== undefined;
    begin.hidden = game.tried !== undefined;
    keep.hidden = discard.hidden = !begin.hidden;
    this.#list.update();
    this.#export.refresh();
    return this.#drawBoard();
  };

  #drawBoard = serial(async () => {
    const [game, { display, reader }] = [this.#game, this.#help];
    const ticked = reader ? [] : Object.keys(game.sheet.tick).filter((place) => !place.startsWith("list"));
    const own = reader ? {} : { marks: game.marks, trial: game.tried, errors: this.#marksErrors };
    const request = { puzzle: this.#opened.puzzle, without_list: true, ticked, ...own, ...display };
    const { svg, status, violations } = await call("view", request, this.#signal);
    this.#board.show(svg, reader ? {} : overlay(this.#opened, game.sheet, this.#coloursPieces));
    if (!display.marks) this.#isSolved = status === "valid";
    const celebrates = this.#isSolved && !reader;
    this.#board.element.classList.toggle("solved", celebrates);
    this.#outcome.classList.toggle("finished", celebrates);
    const complaint = own.errors && violations[0]?.message;
    fill(this.#outcome, celebrates ? t("Solved in {time}!", { time: clock(game.seconds) }) : complaint);
  });

  /** @returns {HTMLElement} */
  #options() {
    const showErrors = checkbox(t("Mark broken rules"), this.#marksErrors, (on) => {
      this.#marksErrors = on;
      return this.redraw();
    });
    const colourPieces = checkbox(t("Colour the pieces"), this.#coloursPieces, (on) => {
      this.#coloursPieces = on;
      return this.redraw();
    });
    return box("row", showErrors, this.#opened.slots.some((slot) => slot.ends) && colourPieces);
  }

  /**
   * @param {Genre} genre
   * @returns {HTMLElement}
   */
  render(genre) {
    const [opened, { title, author, size }] = [this.#opened, this.#opened];
    const byline = [title && nameOf(genre), size, author && t("by {author}", { author })].filter(Boolean);
    const isPaused = () => this.#isSolved || this.#help.reader !== undefined;
    const rules = folded(t("Rules"), ruleSheet(opened.rules));
    if (opened.remark) rules.append(box("quiet", t("The setter adds, unchecked: {remark}", { remark: opened.remark })));
    const departures = opened.departures.map((sentence) => element("p", {}, ...prose(sentence)));
    return workspace(this.#board, {
      heading: [
        element("h1", {}, title ?? nameOf(genre)),
        element("span", { className: "quiet" }, byline.join(" · ")),
        timer(this.#game, isPaused, this.#signal),
      ],
      pad: [this.#outcome, this.#pad],
      side: [
        departures.length > 0 && box("departures", ...departures),
        this.#list.element,
        box("row", ...this.#history.buttons, this.#clear, ...Object.values(this.#trial)),
        box("row", ...this.#help.buttons),
        box("notice-slot"),
        this.#help.panel,
        this.#options(),
        Object.assign(rules, { open: true }),
        playingInstructions(opened, this.#pen),
        box(
          "stack beyond",
          this.#export.element,
          folded(t("Another puzzle"), newPuzzleForm(genre, this.#signal)),
          element("a", { href: address("set", opened.puzzle) }, t("Edit this puzzle")),
        ),
      ],
    });
  }
}

/**
 * @param {string} puzzle
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement>}
 */
export async function playScreen(puzzle, signal) {
  const opened = await call("open", { puzzle }, signal);
  const genre = await findGenre(opened.genre);
  signal.throwIfAborted();
  if (opened.warnings) notify(opened.warnings.join("\n"));
  remember("play", opened.puzzle);
  document.title = `${opened.title ?? nameOf(genre)} · enpitsu`;
  const game = new Game(opened.puzzle, signal);
  takeAnswers(game, opened);
  const table = new Table(opened, game, signal);
  await table.redraw();
  return table.render(genre);
}
