// The way to the engine on the static site, where it runs in the page's workers. It takes the place of the studio's file.

import { keepOffline } from "./offline.js";
import { load } from "./package/browser.js";
import { t } from "./words.js";

export const IS_PUBLIC = true;

/** @type {ReturnType<typeof load> | undefined} */
let loading;

/** @returns {ReturnType<typeof load>} */
function engine() {
  if (loading) return loading;
  loading = load({ workers: true });
  loading.then(keepOffline, () => (loading = undefined));
  return loading;
}

/**
 * @param {string} verb
 * @param {Record<string, unknown>} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>} The response, which may be a refusal.
 */
export async function send(verb, request, signal) {
  const response = await engine()
    .then((loaded) => loaded.respond(verb, request, { signal }))
    .catch((error) => {
      if (signal?.aborted) throw error;
      throw new Error(t("A part of the studio could not be downloaded. Are you offline?"), { cause: error });
    });
  if (response.kind !== "crash") return response;
  const cause = response.error.replace(/^.*?: /, "");
  throw new Error(t("The engine stopped, and has been restarted. Your work is kept. ({cause})", { cause }));
}
