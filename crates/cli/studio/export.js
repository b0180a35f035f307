// Taking a puzzle out of the studio. What is shown follows the puzzle as it changes.

import { call, serial } from "./api.js";
import { box, button, download, element, fill, folded, notify, prose } from "./dom.js";
import { IS_PUBLIC } from "./engine.js";
import { address } from "./route.js";
import { t } from "./words.js";

/** @typedef {{puzzle: string, marks?: import("./api.js").Marks}} Subject */
/** @typedef {(subject: Subject) => Promise<{puzzle: string, warnings?: string[]}>} Writer */

/** @type {(to: string) => Writer} */
const converter = (to) => (subject) => call("convert", { ...subject, to });

/** @type {Writer} */
async function asAddress({ puzzle }) {
  const opened = await call("open", { puzzle });
  const warnings = IS_PUBLIC ? [] : [t("it opens only where this studio can be reached")];
  return { puzzle: new URL(address("play", opened.puzzle), new URL(".", location.href)).href, warnings };
}

/** @type {Writer} */
async function asEmbedding({ puzzle }) {
  const script = element("script", { src: new URL("embed.js", location.href).href });
  script.dataset.puzzle = (await call("open", { puzzle })).puzzle;
  return { puzzle: script.outerHTML };
}

/**
 * @param {string} genre
 * @param {() => Promise<Subject>} subject The puzzle as it stands, with its marks if it has any.
 * @param {boolean} [isText] Its puzzle is in the text format already, and may be unfinished.
 * @returns {{element: HTMLElement, refresh: () => void}}
 */
export function exportPanel(genre, subject, isText = false) {
  const result = box("exported");
  /** @type {Writer | undefined} */
  let chosen;

  /** @type {(written: Awaited<ReturnType<Writer>>) => import("./dom.js").Child[]} */
  const present = ({ puzzle, warnings = [] }) => {
    const text = element("textarea", { readOnly: true, value: puzzle, rows: puzzle.includes("\n") ? 8 : 3 });
    text.ariaLabel = t("The exported puzzle");
    const copy = button(t("Copy"), async () => {
      text.select();
      await navigator.clipboard?.writeText(puzzle);
    });
    const save = button(t("Download"), () => download(`${genre}.txt`, puzzle));
    const remarks = warnings.map((warning) => box("quiet", ...prose(t("Note: {warning}.", { warning }))));
    return [text, ...remarks, box("row", copy, save)];
  };

  const refresh = serial(async () => {
    if (!chosen || !panel.open) return fill(result);
    try {
      fill(result, ...present(await chosen(await subject())));
    } catch (error) {
      fill(result, box("bad", ...prose(error instanceof Error ? error.message : `${error}`)));
    }
  });

  /** @param {string} to */
  async function asPicture(to) {
    const { status, data, warnings } = await call("render", { ...(await subject()), to, caption: true });
    if (status === "unknown") throw new Error(t("Time ran out before the picture was drawn."));
    if (warnings?.length) notify(warnings.join("\n"));
    const bytes = Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0));
    download(`${genre}.${to}`, bytes);
  }

  /** @type {[string, Writer | false][]} */
  const writers = [
    [t("Address"), asAddress],
    [t("For a blog"), IS_PUBLIC && asEmbedding],
    [t("Link"), converter("link")],
    ["Penpa+", converter("penpa")],
    [t("Game id"), converter("tatham")],
    ["pzprv3", converter("pzprv3")],
    [t("Text"), isText ? async (own) => own : converter("text")],
  ];
  const choose = (/** @type {Writer} */ writer) => {
    chosen = writer;
    fill(result);
    return refresh();
  };
  const texts = writers.map(([name, writer]) => writer && button(name, () => choose(writer)));
  const pictures = ["SVG", "PNG", "PDF"].map((name) => button(name, () => asPicture(name.toLowerCase())));
  const panel = folded(t("Export"), box("row", ...texts, ...pictures), result);
  panel.addEventListener("toggle", refresh);
  return { element: panel, refresh };
}
