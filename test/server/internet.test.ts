import { once } from "node:events";
import { request as send } from "node:http";
import { devNull } from "node:os";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import WebSocket from "ws";
import { call } from "../../scripts/client.mjs";
import { launch } from "../../scripts/launch.mjs";
import { isRunning, standInCloudflared } from "../support/stand-in.ts";
import { folderWith, serve } from "./support.ts";

afterEach(() => void vi.unstubAllEnvs());

function standIn(options?) {
  const program = standInCloudflared(options);
  for (const [name, value] of Object.entries(program.env)) vi.stubEnv(name, value);
  return program;
}

/** A request to the test's server on loopback, with the headers that a tunnel would give it. */
async function forwarded(server, line: string, key: string, headers, body?): Promise<number> {
  const [method, path] = line.split(" ");
  const all = { authorization: `Bearer ${key}`, ...(body && { "content-type": "application/json" }), ...headers };
  const asked = send({ host: "127.0.0.1", port: server.listener.port, path: `/api${path}`, method, headers: all });
  const [reply] = await once(asked.end(body && JSON.stringify(body)), "response");
  return reply.resume().statusCode;
}

const at = (address: string) => ({ host: new URL(address).host, origin: address });
const from = (visitor: string) => ({ "x-forwarded-for": visitor });

describe.skipIf(process.platform === "win32")("a quick tunnel", () => {
  test("opens only when the host asks, gives invites its address, and ends when it is closed", async () => {
    const program = standIn();
    vi.stubEnv("TUNNEL_NAME", "the-hosts-own");
    const server = await serve();
    const { id, invite, players } = await server.table(["Pat"]);
    const gm = await server.asHost(`POST /tables/${id}/links`, { kind: "gm" });
    for (const { key } of [gm, invite, ...players])
      expect((await server.request("POST /internet", key, {})).status).toBe(401);
    expect(program.hasRun()).toBe(false);

    const [first, second] = await Promise.all([1, 2].map(() => server.asHost("POST /internet", {})));
    const { pid, args, settings } = program.lastRun();
    const address = `https://stand-in-${pid}.trycloudflare.com`;
    expect([first.internet, second.internet]).toEqual(Array(2).fill({ address, isTunnel: true }));
    const local = `http://127.0.0.1:${server.listener.port}`;
    expect([args, settings]).toEqual([["tunnel", "--config", devNull, "--no-autoupdate", "--url", local], []]);
    expect((await server.asHost(`POST /tables/${id}/links`, { kind: "invite" })).network.addresses).toEqual([address]);
    expect(await forwarded(server, "GET /invitation", invite.key, at(address))).toBe(200);
    expect(await forwarded(server, "GET /invitation", invite.key, at("https://other.trycloudflare.com"))).toBe(403);
    expect(await forwarded(server, "GET /home", "", { ...at(address), ...from("127.0.0.1") })).toBe(401);

    expect(await server.asHost("DELETE /internet")).toEqual({ open: false, addresses: [] });
    expect(await forwarded(server, "GET /invitation", invite.key, at(address))).toBe(403);
    await expect.poll(() => isRunning(pid), { timeout: 20_000 }).toBe(false);
  });

  test("that is missing, fails or dies is explained, and can be tried again", async () => {
    const program = standIn({ installed: false });
    const server = await serve();
    const open = async () => (await server.request("POST /internet", server.hostKey, {})).body;
    expect((await open()).error).toBe("cloudflared is not installed on this computer.");
    program.install();
    vi.stubEnv("STAND_IN_FAILS", "yes");
    expect((await open()).error).toMatch(/did not open.*connection to the internet/);
    vi.stubEnv("STAND_IN_FAILS", "");
    expect((await open()).internet.isTunnel).toBe(true);

    const { gm, players } = await server.table(["Pat"]);
    const [gms, pats] = [await server.connect(gm), await server.connect(players[0])];
    const warning = gms.next(({ type }) => type === "warning");
    process.kill(program.lastRun().pid);
    expect((await warning).text).toMatch(/tunnel has stopped.*Nothing is lost/);
    expect(await server.asHost("GET /network")).toEqual({ open: false, addresses: [], trouble: (await warning).text });
    await pats.settle();
    expect(pats.messages.map(({ type }) => type)).not.toContain("warning");
    expect((await open()).trouble).toBeUndefined();
  });

  test.each(["SIGTERM", "SIGKILL"])("ends with a server that gets %s", async (signal) => {
    const program = standInCloudflared();
    const server = await launch({ data: folderWith(), env: { ...process.env, ...program.env } });
    onTestFinished(() => server.stop("SIGKILL"));
    await call(server, "POST /internet", server.hostKey, {});
    const { pid } = program.lastRun();
    expect(isRunning(pid)).toBe(true);
    await server.stop(signal);
    await expect.poll(() => isRunning(pid), { timeout: 20_000 }).toBe(false);
  });
});

test("the address of the host's own proxy is taken with no restart", async () => {
  const server = await serve();
  const status = () => forwarded(server, "GET /network", server.hostKey, at("https://games.example"));
  expect(await status()).toBe(403);
  for (const address of ["https://games.example/table", "ftp://games.example", "two words"])
    expect((await server.request("POST /internet", server.hostKey, { address })).body.error).toMatch(
      /^Write the address/,
    );
  expect((await server.asHost("POST /internet", { address: "games.example" })).addresses).toEqual([
    "https://games.example",
  ]);
  expect(await status()).toBe(200);
});

test("behind a proxy, one visitor cannot use up the others' requests, seats, places in line or sockets", async () => {
  const server = await serve();
  const { invite, players } = await server.table(["Pat"]);
  const repeat = async (count: number, ask) => {
    for (let nth = 0; nth < count; nth++) expect(await ask(nth)).toBe(200);
  };
  const asks = {
    look: (visitor) => forwarded(server, "GET /invitation", invite.key, from(visitor)),
    join: (visitor, nth = 99) => forwarded(server, "POST /join", invite.key, from(visitor), { name: `Guest ${nth}` }),
    claim: (visitor) => forwarded(server, "POST /claims", invite.key, from(visitor), { seat: players[0].seat }),
  };
  for (const [ask, most, greedy] of [
    [asks.look, 1200, "192.0.2.1"],
    [asks.join, 10, "192.0.2.2"],
    [asks.claim, 20, "192.0.2.3"],
  ] as const) {
    await repeat(most, (nth) => ask(greedy, nth));
    // What a visitor writes in the header comes before what the proxy adds.
    expect(await ask(`198.51.100.7, ${greedy}`)).toBe(429);
    expect(await ask("198.51.100.7")).toBe(200);
  }

  const socket = async (visitor: string) => {
    const opened = new WebSocket(`${server.origin.replace("http", "ws")}/api/socket`, { headers: from(visitor) });
    opened.on("error", () => {}).on("open", () => opened.send('{"type":"ping"}'));
    return new Promise((done) => opened.on("message", () => done(200)).on("close", () => done("closed")));
  };
  await repeat(16, () => socket("192.0.2.4"));
  expect([await socket("192.0.2.4"), await socket("198.51.100.7")]).toEqual(["closed", 200]);
});
