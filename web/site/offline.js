// Keeps the site for use offline, and offers a newer one. Games and drafts are in the store, which an update leaves alone.

import { button, notify } from "./dom.js";
import { t } from "./words.js";

export async function keepOffline() {
  // A page that is not served over HTTPS has no service worker, and a browser may refuse one. The site works without.
  const registration = await navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
  if (!registration || !navigator.serviceWorker.controller) return;

  function offer() {
    const update = button(t("Update"), () => registration?.waiting?.postMessage("take over"));
    if (registration?.waiting) notify(t("A newer studio is ready. Your games and drafts will stay."), update);
  }

  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
  // Every tab moves to the newer files at once, so that none mixes two versions.
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
}
