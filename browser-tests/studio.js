// A studio on a free port (the server, or with ENPITSU_SITE=1 the static site), and a browser that plays it with real input events.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

const PROGRAM = process.env.ENPITSU ?? join(import.meta.dirname, "../target/debug/enpitsu");

export const SITE = join(import.meta.dirname, "../target/web/site");
const TYPES = { html: "text/html", js: "text/javascript", css: "text/css", svg: "image/svg+xml" };

/** A plain file server, under a sub-path and with no header but the media type. */
export async function serveFiles(folder) {
  const files = { asked: [], isDown: false };
  const server = createServer(async ({ url, socket }, response) => {
    if (files.isDown) return socket.destroy();
    const path = new URL(url, "http://files").pathname.replace(/\/$/, "/index.html");
    files.asked.push(path);
    const body = path.startsWith("/some/where/") && (await readFile(join(folder, path.slice(12))).catch(() => false));
    response.writeHead(body ? 200 : 404, {
      "content-type": TYPES[path.split(".").pop()] ?? "application/octet-stream",
    });
    response.end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = `http://127.0.0.1:${server.address().port}/some/where/`;
  return Object.assign(files, { address, stop: () => server.close().closeAllConnections() });
}

export function onPath(name) {
  return process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

function findChromium() {
  const found = process.env.CHROMIUM ?? ["chromium", "chromium-browser", "google-chrome"].map(onPath).find(Boolean);
  if (!found) throw new Error("Install Chromium, or set CHROMIUM to its path.");
  return found;
}

export async function startServer(...options) {
  const child = spawn(PROGRAM, ["serve", "--port", "0", "--json", ...options], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [line] = await once(createInterface(child.stdout), "line");
  const { address } = JSON.parse(line);
  const post = (verb, request, signal) =>
    fetch(`${address}api/${verb}`, { method: "POST", body: JSON.stringify(request), signal });
  return { address, post, call: async (...args) => (await post(...args)).json(), stop: () => child.kill() };
}

/** `call` always asks the server, which is what the page is compared with. */
export async function startStudio({ site = process.env.ENPITSU_SITE && SITE, args } = {}) {
  const [server, files] = [await startServer(), site && (await serveFiles(site))];
  const { address } = files || server;
  const browser = await chromium.launch({ executablePath: findChromium(), args });

  /** A page with storage of its own. `faults` collects its script errors and its requests to other hosts. */
  async function visit(screen, subject, options = {}) {
    const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, ...options });
    context.setDefaultTimeout(20_000);
    const page = await context.newPage();
    page.on("close", () => context.pages().length || context.close().catch(() => {}));
    page.faults = [];
    page.on("pageerror", (error) => page.faults.push(error.message));
    page.on("request", (request) => request.url().includes(new URL(address).origin) || page.faults.push(request.url()));
    await page.goto(`${address}#${screen}/${encodeURIComponent(subject)}`);
    await page.waitForSelector(["play", "set"].includes(screen) ? ".board svg" : "h1");
    return page;
  }

  async function stop() {
    await browser.close();
    server.stop();
    if (files) files.stop();
  }
  return { ...server, address, files, visit, stop };
}

/** Gestures at points of the board's picture. */
export async function hand(page) {
  const { a, d, e, f } = await page.evaluate(async () => {
    // A new board is fitted to its frame before it is first painted.
    for (const frame of [1, 2]) await new Promise((resolve) => requestAnimationFrame(() => resolve(frame)));
    const { a, d, e, f } = document.querySelector(".board svg").getScreenCTM();
    return { a, d, e, f };
  });
  const onScreen = ([x, y]) => [a * x + e, d * y + f];
  return {
    onScreen,
    click: (point, button = "left") => page.mouse.click(...onScreen(point), { button }),
    tap: (point) => page.touchscreen.tap(...onScreen(point)),
    async drag(points, button = "left") {
      await page.mouse.move(...onScreen(points[0]));
      await page.mouse.down({ button });
      for (const point of points.slice(1)) await page.mouse.move(...onScreen(point));
      await page.mouse.up({ button });
    },
  };
}

/** A point inside a slot: the middle of the widest stretch that a level line has in its first polygon. */
export function inside({ outline: [polygon] }) {
  const heights = polygon.map((point) => point[1]);
  const y = (Math.min(...heights) + Math.max(...heights)) / 2 + 0.01;
  const crossings = polygon.flatMap(([ax, ay], index) => {
    const [bx, by] = polygon[(index + 1) % polygon.length];
    return ay > y !== by > y ? [ax + ((y - ay) / (by - ay)) * (bx - ax)] : [];
  });
  crossings.sort((left, right) => left - right);
  return [(crossings[0] + crossings[1]) / 2, y];
}

/** Enters a solution as a player would. */
export async function enter(page, { slots, objects }, marks) {
  const mouse = await hand(page);
  const followers = new Set(objects.flatMap((places) => places.slice(1)));
  const wanted = slots.filter((slot) => slot.place in marks && !followers.has(slot.place));
  if (wanted.every((slot) => slot.ink === "order")) wanted.sort((a, b) => marks[a.place] - marks[b.place]);
  for (const slot of wanted) {
    const value = marks[slot.place];
    if (slot.ink === "number" || slot.ink === "symbol") {
      await mouse.click(inside(slot));
      const text = slot.symbols?.[value - slot.low] ?? `${value}`;
      if (/^\w+$/.test(text)) await page.keyboard.type(text);
      else await page.locator(".keypad").getByRole("button", { name: text, exact: true }).click();
      continue;
    }
    if (slot.ink === "triangle") {
      const [[x, y], [right, down]] = [
        inside(slot),
        [
          [-9, 9],
          [9, 9],
          [9, -9],
          [-9, -9],
        ][value - 1],
      ];
      await mouse.click([x + right, y + down]);
      continue;
    }
    for (let turn = 0; turn < (slot.ink === "order" ? 1 : value || 2); turn++) {
      await (slot.ends ? mouse.drag(slot.ends) : mouse.click(inside(slot)));
    }
  }
}

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const cell = (row, column) => [40 * column - 20, 40 * row - 20];
export const draftOf = (page) => decodeURIComponent(new URL(page.url()).hash.slice("#set/".length));
export const draftBecomes = (page, text) => page.waitForURL(() => draftOf(page) === text);
export const verdict = (page, status) => page.locator(`.verdict[data-status=${status}]`).waitFor();
export const unfold = (page, name) => page.locator("summary", { hasText: name }).click();
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** The marks of the game on the screen, replayed from its saved form. */
export function savedMarks(page) {
  return page.evaluate(() => {
    const key = Object.keys(localStorage).find((own) => own.startsWith("enpitsu:game:"));
    const { moves, position } = JSON.parse(localStorage.getItem(key)) ?? { moves: [], position: 0 };
    const values = moves
      .slice(0, position)
      .flat()
      .filter((change) => "value" in change);
    const marks = Object.fromEntries(values.map((change) => [change.place, change.value]));
    return Object.fromEntries(Object.entries(marks).filter((mark) => mark[1] !== null));
  });
}
