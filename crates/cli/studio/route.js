// The page's address, which holds the screen and the puzzle: `#play/PUZZLE`, `#set/PUZZLE` or `#genre/ID`.

/** @typedef {"play" | "set" | "genre"} Screen */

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
 * Updates the address without leaving the screen.
 * @param {Screen} screen
 * @param {string} subject
 */
export function remember(screen, subject) {
  history.replaceState(null, "", address(screen, subject));
}
