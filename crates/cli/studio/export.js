// Taking a puzzle out of the studio.

import { call } from "./api.js";
import { box, button, element, fill, folded, notify } from "./dom.js";
import { t } from "./words.js";

/**
 * @param {string} name
 * @param {BlobPart} content
 */
function download(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} genre
 * @param {() => object} request The puzzle as it stands, with its marks if it has any.
 * @returns {HTMLElement}
 */
export function exportPanel(genre, request) {
  const result = box("exported");

  /** @param {string} to */
  async function asText(to) {
    const { puzzle, warnings } = await call("convert", { ...request(), to });
    const text = element("textarea", { readOnly: true, value: puzzle, rows: to === "link" ? 3 : 8 });
    text.ariaLabel = t("The exported puzzle");
    const copy = button(t("Copy"), async () => {
      text.select();
      await navigator.clipboard?.writeText(puzzle);
    });
    const save = button(t("Download"), () => download(`${genre}.txt`, puzzle));
    const remarks = (warnings ?? []).map((warning) =>
      element("p", { className: "quiet" }, t("Note: {warning}.", { warning })),
    );
    fill(result, text, ...remarks, box("row", copy, save));
  }

  /** @param {string} to */
  async function asPicture(to) {
    const { status, data, warnings } = await call("render", { ...request(), to });
    if (status === "unknown") {
      notify(t("Time ran out before the picture was drawn."));
      return;
    }
    warnings.forEach((warning) => notify(warning));
    download(
      `${genre}.${to}`,
      Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0)),
    );
  }

  const texts = ["Link", "pzprv3", "Text"].map((name) => button(t(name), () => asText(name.toLowerCase())));
  const pictures = ["SVG", "PNG", "PDF"].map((name) => button(name, () => asPicture(name.toLowerCase())));
  return folded(t("Export"), box("row", ...texts, ...pictures), result);
}
