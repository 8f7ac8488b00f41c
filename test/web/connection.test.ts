import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { Client } from "../../src/client/client.ts";
import { Socket } from "../../src/web/parts/connection/socket.ts";

vi.stubGlobal("WebSocket", WebSocket);
vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("removeEventListener", () => {});

const chat = { type: "chat", text: "Hello" } as const;

/** A scripted server. Each greeting is welcomed with a view named for how many there have been. */
async function connect() {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const far = {
    socket: undefined,
    greetings: 0,
    commands: [],
    say: (message) => far.socket.send(JSON.stringify(message)),
  };
  server.on("connection", (socket) => {
    far.socket = socket;
    socket.on("message", (data) => {
      const message = JSON.parse(data);
      if (message.type === "command") far.commands.push(message);
      if (message.type !== "hello") return;
      const view = { name: `view ${++far.greetings}`, me: { id: "pat" } };
      far.say({ type: "welcome", view, log: { lines: [], more: false } });
    });
  });
  const connection = new Client(
    { type: "hello", table: "t", key: "k" },
    {
      connect: (events) => new Socket(`ws://127.0.0.1:${server.address().port}`, events),
      storage: { get: () => undefined, set() {}, namesFrom: () => [] },
      warn: expect.fail,
    },
  );
  onTestFinished(() => {
    connection.close();
    server.close();
  });
  await until(() => connection.known.link === "live");
  return { connection, far };
}

function until(holds) {
  return vi.waitUntil(holds, { timeout: 20_000, interval: 5 });
}

test("a command whose reply was lost is sent again under the same id, and an answered one is not", async () => {
  const { connection, far } = await connect();
  const [answered, lost] = [connection.send(chat), connection.send(chat)];
  await until(() => far.commands.length === 2);
  const [first, second] = far.commands.map(({ id }) => id);
  far.say({ type: "done", id: first, created: [] });
  await answered;
  far.socket.terminate();
  await until(() => far.commands.length === 3);
  far.say({ type: "done", id: second, created: ["x"] });
  expect(await lost).toMatchObject({ created: ["x"] });
  expect(far.commands.map(({ id }) => id)).toEqual([first, second, second]);
  expect(first).not.toBe(second);
});

test("a command given while the link is down goes out when it is back", async () => {
  const { connection, far } = await connect();
  far.socket.terminate();
  await until(() => connection.known.link === "lost");
  connection.send(chat);
  expect(connection.known.unanswered).toBe(1);
  await until(() => far.commands.length === 1);
  expect(connection.known.view.name).toBe("view 2");
});

test("a missed update is never patched over: the whole view is fetched again", async () => {
  const { connection, far } = await connect();
  const names = new Set();
  connection.watch(() => names.add(connection.known.view.name));
  far.say({ type: "update", n: 1, patch: [{ path: ["name"], value: "patched" }] });
  far.say({ type: "update", n: 3, patch: [{ path: ["name"], value: "out of step" }] });
  await until(() => names.has("view 2"));
  expect([...names]).toEqual(["patched", "view 2"]);
});

test("a device that is turned away is told why", async () => {
  const { connection, far } = await connect();
  far.socket.close(4401, "The GM signed you out.");
  await until(() => connection.known.link === "lost");
  expect(connection.known.turnedAway).toBe("The GM signed you out.");
});
