import assert from "node:assert/strict";
import { once } from "node:events";
import { get } from "node:http";
import { connect } from "node:net";
import { after, test } from "node:test";
import { startServer } from "./studio.js";

const server = await startServer("--jobs", "1", "--timeout", "0");
after(server.stop);
const SMALL = { puzzle: "slither/1/1/4" };
/** Counting the loops on a blank board does not end. */
const ENDLESS = { puzzle: "slither/12/12/", count: 4e9 };

async function statusWith(headers) {
  const [response] = await once(get(server.address, { headers }), "response");
  return response.resume().statusCode;
}

test("a foreign Host or Origin is refused", async () => {
  assert.match(server.address, /^http:\/\/127\.0\.0\.1:/);
  assert.equal(await statusWith({}), 200);
  assert.equal(await statusWith({ host: "other.example" }), 403);
  assert.equal(await statusWith({ origin: "http://other.example" }), 403);
});

test("bad requests get clear errors", async () => {
  for (const [verb, request, status, error] of [
    ["solve", { puzzle: "x".repeat(40 << 20) }, 413, /at most 4194304 bytes/],
    ["solve", [], 400, /JSON object/],
    ["solve", {}, 400, /field `puzzle`/],
    ["dance", SMALL, 400, /not a verb/],
    ["view", { ...SMALL, marks: { r9c9: 1 } }, 400, /r9c9/],
    ["draft", { ...SMALL, edits: [{ edit: "wall", place: "r1c1n", on: true }] }, 400, /no wall/],
  ]) {
    const response = await server.post(verb, request);
    assert.equal(response.status, status);
    assert.match((await response.json()).error, error);
  }
});

test("an unknown address or method is refused in JSON", async () => {
  for (const [method, path, status] of [
    ["GET", "nothing", 404],
    ["GET", "%FF", 404],
    ["POST", "api/solve/more", 404],
    ["POST", "api/%FF", 404],
    ["GET", "api/solve", 405],
    ["POST", "", 405],
  ]) {
    const response = await fetch(server.address + path, { method });
    assert.equal(response.status, status, path);
    assert.equal(response.headers.has("allow"), status === 405, path);
    assert.equal((await response.json()).status, "error");
  }
});

/**
 * Sends all of a text, and only then reads until the server hangs up.
 * @param {string} text
 */
async function exchange(text) {
  const { hostname, port } = new URL(server.address);
  const socket = connect(Number(port), hostname);
  socket.write(text);
  if (socket.writableNeedDrain) await once(socket, "drain");
  return (await socket.toArray()).join("");
}

/**
 * A request that is larger than the network's buffers.
 * @param {string} host
 */
function largeRequest(host) {
  const body = " ".repeat(32 << 20);
  return `POST /api/solve HTTP/1.1\r\nHost: ${host}\r\nConnection: close\r\nContent-Length: ${body.length}\r\n\r\n${body}`;
}

test("a refusal reaches a client that is still sending", async () => {
  assert.match(await exchange(largeRequest("other.example")), /^HTTP\/1.1 403/);
});

test("half a header is not awaited for ever", { timeout: 60_000 }, async () => {
  assert.equal(await exchange("POST /api/solve HTTP/1.1\r\nHost: local"), "");
});

test("a call may bound its own time", async () => {
  assert.equal((await server.call("solve", { ...ENDLESS, timeout: 0.2 })).cut_short, true);
  assert.equal(
    (await server.call("render", { puzzle: "slither/300/300/", to: "png", timeout: 0.001 })).status,
    "unknown",
  );
});

test("drawing goes on while searches fill the queue, and hanging up frees it", async () => {
  const hangUp = new AbortController();
  const searches = Array.from({ length: 40 }, () => server.post("solve", ENDLESS, hangUp.signal));
  const refused = await Promise.race(searches);
  assert.equal(refused.status, 503);
  assert.match((await refused.json()).error, /busy/);
  assert.match(await exchange(largeRequest("localhost")), /^HTTP\/1.1 503/);
  assert.equal((await server.call("view", SMALL)).status, "incomplete");
  hangUp.abort();
  await Promise.allSettled(searches);
  let response;
  for (let tries = 0; tries < 200 && response?.status !== "unique"; tries++)
    response = await server.call("solve", SMALL);
  assert.equal(response.status, "unique");
});
