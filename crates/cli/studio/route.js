// The page's address, which holds the screen and the puzzle: `#play/PUZZLE`, `#set/PUZZLE`, `#genre/ID` or
// `#draft/ID`.

/** @typedef {"play" | "set" | "genre" | "draft"} Screen */

/** A reload that meets a change of the address may lose the history's state, so the tab keeps its draft's id too. */
const TAB_DRAFT = "enpitsu-draft";
let isJustReloaded = performance.getEntriesByType("navigation").some((entry) => entry.toJSON().type === "reload");
addEventListener("hashchange", () => (isJustReloaded = false));

/**
 * @param {Screen} screen
 * @param {string} subject
 * @returns {string}
 */
export function address(screen, subject) {
  const readable = encodeURIComponent(subject).replace(/%(2F|3F|3A)/g, decodeURIComponent);
  return `#${screen}/${readable}`;
}

/** @returns {{screen: string, subject: string}} */
export function current() {
  const [screen, ...rest] = location.hash.slice(1).split("/");
  try {
    return { screen, subject: decodeURIComponent(rest.join("/")) };
  } catch {
    // A link that was pasted into the address may have a bare `%`, which is a digit of its code.
    return { screen, subject: rest.join("/") };
  }
}

/**
 * @param {Screen} screen
 * @param {string} subject
 */
export function go(screen, subject) {
  location.hash = address(screen, subject);
}

/**
 * Goes where an address of a studio leads, on whatever host that is.
 * @param {string} text
 * @returns {boolean} Whether it is one.
 */
export function follow(text) {
  const hash = /^\S*?(#(?:play|set|genre|draft)\/.+)$/.exec(text.trim())?.[1];
  if (hash) location.hash = hash;
  return hash !== undefined;
}

/**
 * Updates the address without leaving the screen.
 * @param {Screen} screen
 * @param {string} subject
 * @param {string} [draft] The id of the draft that a reload, or Back, returns to.
 */
export function remember(screen, subject, draft) {
  history.replaceState({ draft }, "", address(screen, subject));
  isJustReloaded = false;
  try {
    sessionStorage.setItem(TAB_DRAFT, draft ?? "");
  } catch {
    // With storage turned off, there is no draft to return to.
  }
}

/** @returns {string} */
export function rememberedDraft() {
  try {
    return history.state?.draft ?? ((isJustReloaded && sessionStorage.getItem(TAB_DRAFT)) || "");
  } catch {
    return "";
  }
}
