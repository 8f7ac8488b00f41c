import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { chat, chatIn, heard, serve, wholeChat } from "./support.ts";

const numbered = (count: number) => Array.from({ length: count }, (_, index) => `Line ${index}`);

test("a command sent twice happens once, even across a restart, and gets the same reply", async () => {
  const first = await serve();
  const { players } = await first.table(["Ana", "Bo"]);
  const add = { type: "character.add", data: { name: "Once" } };
  const ana = await first.connect(players[0]);
  const reply = await ana.send(add, "same");
  expect(reply.created).toHaveLength(1);
  expect(await ana.send(add, "same")).toEqual(reply);
  await first.stop();

  const second = await serve({ data: first.data });
  expect(await (await second.connect(players[0])).send(add, "same")).toEqual(reply);
  const bo = await second.connect(players[1]);
  expect(Object.keys(bo.welcome.view.actors)).toEqual(reply.created);
  await bo.send(chat("An id belongs to its seat"), "same");
  expect(await heard(bo)).toEqual(["An id belongs to its seat"]);
});

test("a device that comes back is told what it missed, and the others see it come and go", async () => {
  const server = await serve();
  const { gm, players } = await server.table(["Ana"]);
  const [master, ana] = [await server.connect(gm), await server.connect(players[0])];
  await master.settle();
  ana.close();
  expect((await master.next(({ type }) => type === "presence")).online).toEqual([master.welcome.view.me.id]);
  await master.send({ type: "table.set", name: "Renamed" });
  await master.send(chat("You missed this"));

  const { view, log } = (await server.connect(players[0])).welcome;
  expect([view.name, chatIn(log.lines)]).toEqual(["Renamed", ["You missed this"]]);
  expect((await server.asHost("GET /home")).tables).toMatchObject([{ name: "Renamed", players: ["Ana"] }]);
});

test("a seat that floods loses nothing, and another table is served before the flood is", async () => {
  const server = await serve();
  const [loud, quiet] = [await server.table(), await server.table()];
  const [flooder, other] = [await server.connect(loud.gm), await server.connect(quiet.gm)];
  const lines = numbered(150);
  const flood = Promise.all(lines.map((text) => flooder.send(chat(text))));
  await other.send(chat("Excuse me"));
  expect(server.rooms.get(loud.id).table.seq).toBeLessThan(50);
  await flood;
  expect(await wholeChat(server, loud.gm)).toEqual(lines);
});

test("a seat that stops reading is dropped rather than buffered for", async () => {
  const server = await serve();
  const { id, gm } = await server.table();
  const room = server.rooms.get(id);
  (await server.connect(gm)).socket.pause();
  for (let turn = 0; turn < 400 && !room.isIdle; turn++) {
    room.perform(room.table.gm, `notes ${turn}`, {
      type: "character.add",
      data: { name: "Ana", text: randomBytes(140_000).toString("base64") },
    });
    await new Promise(setImmediate);
  }
  expect(room.isIdle).toBe(true);
});

test("a bad command is refused, and a message that is none closes only its own socket", async () => {
  const server = await serve();
  const { gm } = await server.table();
  const [one, other] = [await server.connect(gm), await server.connect(gm)];
  for (const command of [null, { type: "constructor" }, { type: "roll", formula: "2d" }]) {
    expect(await one.send(command)).toMatchObject({ type: "refused", reason: expect.any(String) });
  }
  one.socket.send("{");
  expect(await one.closed).toBe(1008);
  expect((await other.send(chat("Fine"))).type).toBe("done");
});

test("the log's pages, search and Markdown hold only what the seat may read", async () => {
  const server = await serve();
  const { id, gm, players } = await server.table(["Ana", "Bo"]);
  const room = server.rooms.get(id);
  const lines = numbered(120);
  for (const text of lines) {
    room.perform(room.table.gm, text, chat(text));
    room.perform(room.table.gm, `secret ${text}`, chat(`Secret ${text}`, [players[1].seat]));
  }
  const markdown = async ({ key }) => String(await server.call(`GET /tables/${id}/log.md`, key));

  expect(await wholeChat(server, players[0])).toEqual(lines);
  expect(await wholeChat(server, players[0], "line+119")).toEqual(["Line 119"]);
  expect(await wholeChat(server, players[0], "secret")).toEqual([]);
  expect(await wholeChat(server, players[1], "SECRET")).toHaveLength(120);
  expect((await markdown(players[0])).match(/(Secret )?Line \d+/g)).toEqual(lines);
  expect((await markdown(gm)).match(/Line \d+/g)).toHaveLength(240);
});
