import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { Client } from "../../src/client/client.ts";
import { hashOf, newId } from "../../src/server/auth/keys.ts";
import { Table } from "../../src/table/table.ts";
import { memoryHost } from "../support/memory-host.ts";
import { attack, beast, DINOSAURS, fixture, MAP, skillCheck } from "../table/support.ts";
import { serve } from "./support.ts";

// The server's dice are made to fall as those in memory do.
const dice = vi.hoisted(() => ({ drawn: 0, face: (sides: number) => (((dice.drawn++ * 7) % 11) % sides) + 1 }));
vi.mock("node:crypto", async (original) => ({ ...(await original()), randomInt: (sides) => dice.face(sides) - 1 }));

async function seated(hello, connect) {
  const storage = { get: () => undefined, set() {}, namesFrom: () => [] };
  const client = new Client({ type: "hello", ...hello }, { connect, storage, warn: expect.fail });
  onTestFinished(() => client.close());
  await vi.waitUntil(() => client.known.view, { timeout: 30_000, interval: 2 });
  return client;
}

/** Gives what each client knew after each command. */
async function playEvening(gm, pat) {
  dice.drawn = 0;
  const seen = [];
  const send = async (client, command) => {
    const reply = await client.send(command);
    // A reply to each shows that each has had its updates.
    await Promise.all([gm, pat].map((each) => each.send({ type: "map.ping", at: { x: 0, y: 0 } })));
    seen.push([reply.type, reply.reason, ...[gm, pat].map(({ known }) => [known.view, known.log.lines.at(-1)])]);
    return reply.created;
  };
  const [ana] = await send(pat, { type: "character.add", data: fixture(DINOSAURS, "ana") });
  await send(gm, { type: "chat", text: "Welcome" });
  await send(pat, skillCheck(ana, { skill: "Stealth" }, { audience: "blind" }));
  await send(gm, { type: "map.set", map: MAP });
  const groups = [
    { who: { actor: ana }, side: "Party", place: { x: 1, y: 1 } },
    { who: beast({ max_hp: 30 }), side: "Wild", place: { x: 5, y: 1 } },
    { who: beast(), side: "Wild", hidden: true },
  ];
  const [foe] = await send(gm, { type: "fight.start", groups });
  if (gm.known.view.fight.active === foe) await send(gm, { type: "fight.next", actor: foe });
  await send(pat, attack(ana, foe));
  await send(pat, { type: "fight.move", actor: ana, to: { x: 4, y: 1 } });
  await send(pat, attack(ana, foe, { typed: true }));
  const [pending] = Object.keys(pat.known.view.pending);
  await send(pat, { type: "pending.dice", pending, face: 18 });
  await send(pat, { type: "pending.rest", pending });
  expect(gm.known.view.actors[foe].data.hp).toBeLessThan(30);
  await send(gm, { type: "undo" });
  await send(gm, { type: "table.rules", options: { ties_hit: "yes" } });
  await send(gm, { type: "fight.end" });
  const ids = new Map();
  const renumbered = (id) => ids.get(id) ?? ids.set(id, `#${ids.size}`).get(id);
  const text = JSON.stringify(seen, (key, value) => (key === "at" ? 0 : key === "doc" ? hashOf(value) : value));
  return JSON.parse(text.replace(/\b[0-9a-f]{16}\b/g, renumbered));
}

test("an evening gives the same views through the server as wholly in memory", async () => {
  const server = await serve();
  const table = await server.table(["Pat"], { name: "Friday" });
  const overSocket = (events) => {
    const socket = new WebSocket(`${server.origin.replace("http", "ws")}/api/socket`);
    socket.on("open", events.opened).on("message", (data) => events.heard(JSON.parse(data)));
    return { send: (message) => socket.send(JSON.stringify(message)), restart() {}, close: () => socket.terminate() };
  };
  const served = await playEvening(await seated(table.gm, overSocket), await seated(table.players[0], overSocket));

  const env = () => ({ now: 0, face: dice.face, mint: newId });
  const [gm, pat] = [newId(), newId()];
  const setup = { name: "Friday", doc: DINOSAURS.doc, options: {}, gm: { id: gm, name: "GM" } };
  const { room, connect } = memoryHost(Table.create(setup, env()), env);
  room.perform(gm, "seating", { type: "seat.add", seat: pat, name: "Pat", role: "player" });
  const sit = (key) => seated({ table: "", key }, connect);
  expect(await playEvening(await sit(gm), await sit(pat))).toEqual(served);
  expect(served.map(([type]) => type).filter((type) => type === "refused")).toHaveLength(1);
});
