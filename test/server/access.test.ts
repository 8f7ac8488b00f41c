import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { chat, game, heard, serve } from "./support.ts";

test("only the host makes tables, and only the GM runs one", async () => {
  const server = await serve();
  const { id, invite, players } = await server.table(["Ana"]);
  const elsewhere = await server.table(["Bo"]);
  for (const key of [undefined, "wrong", invite.key, players[0].key]) {
    expect((await server.request("POST /tables", key, { game })).status).toBe(401);
    expect((await server.request(`GET /games/${game}`, key)).status).toBe(401);
    expect((await server.request(`DELETE /tables/${id}`, key)).status).toBe(401);
  }
  for (const route of ["POST /links", "DELETE /invites", "GET /export", "DELETE /seats/x/keys", "POST /claims/x"]) {
    const line = route.replace(" ", ` /tables/${id}`);
    expect((await server.request(line, players[0].key)).status).toBe(403);
    expect((await server.request(line, elsewhere.players[0].key)).status).toBe(401);
  }
  expect(await server.turnedAway({ table: id, key: invite.key })).toBe(4401);
  expect(await server.turnedAway({ table: id, key: elsewhere.players[0].key })).toBe(4401);
});

test("a GM's link runs one table and nothing else", async () => {
  const server = await serve();
  const { id } = await server.table();
  const { key } = await server.asHost(`POST /tables/${id}/links`, { kind: "gm" });
  expect((await server.connect({ table: id, key })).welcome.view.me.role).toBe("gm");
  expect((await server.request("GET /home", key)).status).toBe(401);
});

test("a shared screen hears what is public and can do nothing", async () => {
  const server = await serve();
  const { id, gm, players } = await server.table(["Ana"]);
  const { key } = await server.asHost(`POST /tables/${id}/links`, { kind: "tv" });
  const [screen, master] = [await server.connect({ table: id, key }), await server.connect(gm)];
  await master.send(chat("For all"));
  await master.send(chat("For Ana", [players[0].seat]));
  expect(await heard(screen)).toEqual(["For all"]);
  expect((await screen.send(chat("Hello"))).type).toBe("refused");
});

test("a name cannot be taken twice, and a seat is had back only with the GM's approval", async () => {
  const server = await serve();
  const { id, gm, invite, players } = await server.table(["Ana"]);
  const [master, ana] = [await server.connect(gm), await server.connect(players[0])];
  expect((await server.request("POST /join", invite.key, { name: " ana " })).status).toBe(409);
  expect((await server.request("POST /claims", invite.key, { seat: master.welcome.view.me.id })).status).toBe(404);

  for (const approve of [false, true]) {
    const knock = master.next((message) => message.claims?.length);
    const ticket = await server.call("POST /claims", invite.key, { seat: players[0].seat });
    expect(await server.call("GET /claim", ticket.key)).toEqual({ status: "waiting" });
    expect(await server.turnedAway(ticket)).toBe(4401);
    await server.asHost(`POST /tables/${id}/claims/${(await knock).claims[0].id}`, { approve });
    expect(await server.call("GET /claim", ticket.key)).toEqual({ status: approve ? "approved" : "refused" });
    if (approve) expect((await server.connect(ticket)).welcome.view.me.name).toBe("Ana");
    else expect(await server.turnedAway(ticket)).toBe(4401);
  }
  await ana.settle();
  expect(ana.messages.flatMap((message) => message.claims ?? [])).toEqual([]);
});

test("a revoked invite or seat stops working at once, and others go on", async () => {
  const server = await serve();
  const { id, gm, invite, players } = await server.table(["Ana", "Bo", "Cy"]);
  const [master, ana, bo, cy] = await Promise.all([gm, ...players].map(server.connect));

  await server.asHost(`DELETE /tables/${id}/invites`);
  expect((await server.request("POST /join", invite.key, { name: "Di" })).status).toBe(401);
  await server.asHost(`DELETE /tables/${id}/seats/${players[0].seat}/keys`);
  await master.send({ type: "seat.remove", seat: players[1].seat });

  expect(await Promise.all([ana.closed, bo.closed])).toEqual([4401, 4401]);
  expect(await Promise.all(players.slice(0, 2).map(server.turnedAway))).toEqual([4401, 4401]);
  expect((await cy.send(chat("Still here"))).type).toBe("done");
});

test("no key is kept on the disk", async () => {
  const server = await serve();
  const { invite, players } = await server.table(["Findable"]);
  await server.stop();
  const files = readdirSync(server.data).filter((name) => name.startsWith("rulewright.db"));
  const stored = files.map((name) => readFileSync(join(server.data, name), "latin1")).join();
  expect(stored.includes("Findable")).toBe(true);
  expect([server.hostKey, invite.key, players[0].key].filter((key) => stored.includes(key))).toEqual([]);
});

test("foreign host names and origins are refused, and a declared proxy's are not", async () => {
  const server = await serve({ origins: ["https://games.example"] });
  const status = async (headers) => {
    const authorization = `Bearer ${server.hostKey}`;
    const [response] = await once(
      get(`${server.origin}/api/network`, { headers: { authorization, ...headers } }),
      "response",
    );
    return response.resume().statusCode;
  };
  expect(await status({ host: "rebound.example" })).toBe(403);
  expect(await status({ origin: "https://other.example" })).toBe(403);
  expect(await status({ origin: "null" })).toBe(403);
  expect(await status({ origin: server.origin })).toBe(200);
  expect(await status({ host: "192.168.1.20:4747", origin: "http://192.168.1.20:4747" })).toBe(200);
  expect(await status({ host: "games.example", origin: "https://games.example" })).toBe(200);
  expect(await status({ origin: "https://games.example" })).toBe(200);

  const socket = new WebSocket(`${server.origin.replace("http", "ws")}/api/socket`, {
    origin: "https://other.example",
  });
  expect((await once(socket, "error"))[0].message).toMatch(/403/);
  await expect(serve({ origins: ["games.example/table"] })).rejects.toThrow(/is not an origin/);
});

test("it listens on loopback until the host opens it, and nobody is cut off by the change", async () => {
  const server = await serve();
  const master = await server.connect((await server.table()).gm);
  expect(await server.asHost("GET /network")).toEqual({ open: false, addresses: [] });
  expect((await server.asHost("POST /network", { open: true })).open).toBe(true);
  expect((await master.send(chat("Come in"))).type).toBe("done");
  expect((await server.connect((await server.table()).gm)).welcome.view.me.role).toBe("gm");
  expect(await server.asHost("POST /network", { open: false })).toEqual({ open: false, addresses: [] });
});
