// Talks to a server as the web app does, for tests and benchmarks. A server here is `{ origin, hostKey }`.
import { randomUUID } from "node:crypto";
import { WebSocket } from "ws";

/** Sends a request such as "POST /tables". The reply's body is parsed if it is JSON, and is otherwise bytes. */
export async function request({ origin }, line, key, body) {
  const [method, path] = line.split(" ");
  const isBytes = body instanceof Uint8Array;
  const type = isBytes ? "application/octet-stream" : "application/json";
  const response = await fetch(`${origin}/api${path}`, {
    method,
    headers: { ...(key && { authorization: `Bearer ${key}` }), ...(body && { "content-type": type }) },
    body: isBytes ? body : JSON.stringify(body),
  });
  const isJson = response.headers.get("content-type")?.includes("json");
  return { status: response.status, body: isJson ? await response.json() : Buffer.from(await response.arrayBuffer()) };
}

/** The body of a request that must succeed. */
export async function call(server, line, key, body) {
  const reply = await request(server, line, key, body);
  if (reply.status !== 200) throw new Error(`${line} gave ${reply.status}: ${JSON.stringify(reply.body)}`);
  return reply.body;
}

/** Makes a table and seats players by name. Gives the tickets, each `{ table, key }`, and a player's with `seat`. */
export async function makeTable(server, wish, names = []) {
  const { id } = await call(server, "POST /tables", server.hostKey, wish);
  const invite = await call(server, `POST /tables/${id}/links`, server.hostKey, { kind: "invite" });
  const players = [];
  for (const name of names) players.push(await call(server, "POST /join", invite.key, { name }));
  return { id, invite, gm: { table: id, key: server.hostKey }, players };
}

/** A socket to one seat. `closed` resolves to the close code. */
export class Device {
  messages = [];
  #waiting = new Set();

  /** Resolves once the welcome has come, as `device.welcome`. */
  static async connect(server, ticket) {
    const device = new Device(server, ticket);
    device.welcome = await device.next(({ type }) => type === "welcome");
    return device;
  }

  constructor({ origin }, { table, key }) {
    this.socket = new WebSocket(`${origin.replace("http", "ws")}/api/socket`);
    this.closed = new Promise((done) => this.socket.on("close", done));
    this.socket.on("error", () => {});
    this.socket.on("open", () => this.socket.send(JSON.stringify({ type: "hello", table, key })));
    this.socket.on("message", (data) => this.receive(JSON.parse(data)));
    this.socket.on("close", (code) => {
      for (const { fail } of this.#waiting) fail(new Error(`The socket closed with ${code}.`));
    });
  }

  receive(message) {
    this.messages.push(message);
    for (const waiter of this.#waiting) {
      if (waiter.matches(message) && this.#waiting.delete(waiter)) waiter.done(message);
    }
  }

  /** The next message that matches. */
  next(matches) {
    if (this.socket.readyState === WebSocket.CLOSED) return Promise.reject(new Error("The socket is closed."));
    return new Promise((done, fail) => this.#waiting.add({ matches, done, fail }));
  }

  /** Resolves to the reply, `done` or `refused`. */
  send(command, id = randomUUID()) {
    this.socket.send(JSON.stringify({ type: "command", id, command }));
    return this.next((message) => message.id === id);
  }

  /** Resolves once everything that the server sent before now has arrived. */
  settle() {
    this.socket.send(JSON.stringify({ type: "ping" }));
    return this.next(({ type }) => type === "pong");
  }

  close() {
    this.socket.terminate();
  }
}
