// The way to the engine, which here is the server that the page came from. The static site has another file in this place.

import { t } from "./words.js";

/** Whether the page's address works on other people's machines. */
export const IS_PUBLIC = false;

/**
 * @param {string} verb
 * @param {object} request
 * @param {AbortSignal} [signal] Aborting also stops the engine's work.
 * @returns {Promise<any>} The response, which may be a refusal.
 */
export async function send(verb, request, signal) {
  const [headers, body] = [{ "content-type": "application/json" }, JSON.stringify(request)];
  const reply = await fetch(`api/${verb}`, { method: "POST", headers, body, signal }).catch((error) => {
    throw signal?.aborted ? error : new Error(t("The studio does not answer. Is `enpitsu serve` still running?"));
  });
  return reply.json();
}
