// The language of the page. The engine words all that is about a puzzle, and this words the rest.

import { JAPANESE } from "./japanese.js";

const KEY = "enpitsu-language";

/** @returns {"en" | "ja"} */
function chosen() {
  let stored = null;
  try {
    stored = localStorage.getItem(KEY);
  } catch {
    // Storage is turned off, so the address or the browser decides.
  }
  const wanted = new URLSearchParams(location.search).get("lang") ?? stored ?? navigator.language;
  return wanted.startsWith("ja") ? "ja" : "en";
}

export const language = chosen();

/** Opens the same screen in the other language. */
export function switchLanguage() {
  const [other, address] = [language === "ja" ? "en" : "ja", new URL(location.href)];
  address.searchParams.set("lang", other);
  try {
    localStorage.setItem(KEY, other);
  } catch {
    // The address still holds the choice.
  }
  location.replace(address);
}

/**
 * A text in the page's language.
 * @param {string} english It may hold names in braces, which `values` fills in.
 * @param {Record<string, unknown>} [values]
 * @returns {string}
 */
export function t(english, values = {}) {
  const text = (language === "ja" && JAPANESE.get(english)) || english;
  return text.replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);
}

/**
 * @param {{name: string, japanese: string}} genre
 * @returns {string}
 */
export function nameOf(genre) {
  return language === "ja" ? genre.japanese : genre.name;
}

/**
 * @param {number} seconds
 * @returns {string}
 */
export function clock(seconds) {
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}
