// The main flows in Firefox and WebKit, through WebDriver. A browser whose driver is not on the path is passed over.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { cell, onPath, serveFiles, SITE, startServer } from "./studio.js";

const BROWSERS = {
  Firefox: {
    needs: ["geckodriver", "firefox-esr"],
    command: ["geckodriver"],
    capabilities: () => ({ "moz:firefoxOptions": { binary: onPath("firefox-esr"), args: ["-headless"] } }),
  },
  WebKit: {
    needs: ["WebKitWebDriver", "xvfb-run"],
    command: ["xvfb-run", "-a", "WebKitWebDriver"],
    capabilities: () => ({}),
  },
};
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const host = await (process.env.ENPITSU_SITE ? serveFiles(SITE) : startServer());
after(host.stop);

/** Tries for half a minute until something comes of it. */
async function until(attempt) {
  for (let tries = 300; ; tries--, await pause(100)) {
    try {
      return await attempt();
    } catch (error) {
      if (!tries) throw error;
    }
  }
}

async function drive({ command: [program, ...args], capabilities }, context) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const driver = spawn(program, [...args, `--port=${port}`], { stdio: "ignore", detached: true });
  let session = "";
  async function ask(path, body, method = "POST") {
    const { value } = await (
      await fetch(`http://127.0.0.1:${port}/session${session}${path}`, {
        method,
        headers: { "content-type": "application/json" },
        body: JSON.stringify(body),
      })
    ).json();
    if (value?.error) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error}: ${value.message}`);
    return value;
  }
  context.after(async () => {
    await ask("", undefined, "DELETE").catch(() => {});
    process.kill(-driver.pid);
  });
  session = `/${(await until(() => ask("", { capabilities: { alwaysMatch: capabilities() } }))).sessionId}`;
  await ask("/window/rect", { width: 1200, height: 900 }).catch(() => {});
  const find = async (value) => (await until(() => ask("/element", { using: "xpath", value })))[ELEMENT];
  const run = (script, ...args) => ask("/execute/sync", { script, args });
  return {
    visit: (hash) => ask("/url", { url: `${host.address}?lang=en${hash}` }),
    reload: () => ask("/refresh", {}),
    see: (text) => find(`//*[contains(text(), '${text}')]`),
    seeClass: (name) => find(`//*[contains(@class, '${name}')]`),
    press: (name) => until(async () => ask(`/element/${await find(`//button[.='${name}']`)}/click`, {})),
    type: (value) =>
      ask("/actions", {
        actions: [{ type: "key", id: "keys", actions: ["keyDown", "keyUp"].map((type) => ({ type, value })) }],
      }),
    async drag(...points) {
      await ask("/execute/async", {
        script: "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))",
        args: [],
      });
      const { a, d, e, f } = await run(
        "const { a, d, e, f } = document.querySelector('.board svg').getScreenCTM(); return { a, d, e, f };",
      );
      const [first, ...rest] = points.map(([x, y]) => ({
        type: "pointerMove",
        x: Math.round(a * x + e),
        y: Math.round(d * y + f),
      }));
      const actions = [first, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }];
      await ask("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    address: () => run("return decodeURIComponent(location.hash)"),
  };
}

for (const [name, browser] of Object.entries(BROWSERS)) {
  const skip = !browser.needs.every(onPath) && `needs ${browser.needs.join(" and ")}`;
  test(`${name} plays, keeps a game, gives hints, sets and generates`, { skip }, async (context) => {
    const page = await drive(browser, context);
    await page.visit("#play/https://puzz.link/p?slither/2/1/33");
    await page.see("Am I right");
    await page.drag([0, 0], [80, 0], [80, 40]);
    await page.seeClass("stroke-answer");
    await page.reload();
    await page.press("Hint");
    await page.see("Look at");
    await page.press("+");
    await page.press("□");
    await page.press("Am I right so far?");
    await page.see("Right so far.");
    await page.drag([80, 40], [0, 40], [0, 0]);
    await page.see("Solved in");

    await page.visit(`#set/${encodeURIComponent("slitherlink\n[grid]\n. .")}`);
    await page.see("Several solutions");
    await page.drag(cell(1, 2));
    await page.type("4");
    await page.see("exactly one solution");
    assert.match(await page.address(), /\. 4/);
    await page.visit("#genre/akari");
    await page.press("New puzzle");
    await page.press("Explain it all");
    await page.see("1 of ");
    await page.visit("#");
    await page.see("· Draft");
  });
}
