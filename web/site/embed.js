// Puts a playable puzzle where this script stands: <script src="…/embed.js" data-puzzle="LINK OR TEXT"></script>
// It also takes data-lang and data-height. It is no module, so that the host need not allow other origins.

(() => {
  const script = document.currentScript;
  if (!(script instanceof HTMLScriptElement)) return;
  const { puzzle = "", lang, height = "640" } = script.dataset;
  const address = new URL("./?embed", script.src);
  if (lang) address.searchParams.set("lang", lang);
  address.hash = `play/${encodeURIComponent(puzzle)}`;
  const frame = Object.assign(document.createElement("iframe"), {
    src: address.href,
    title: "enpitsu",
    height,
    loading: "lazy",
  });
  Object.assign(frame.style, {
    width: "100%",
    border: "1px solid #d4d0c6",
    borderRadius: "8px",
    boxSizing: "border-box",
  });
  script.after(frame);
})();
