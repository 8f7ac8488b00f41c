import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import sharp from "sharp";
import { onTestFinished } from "vitest";
import { call, Device, makeTable, request } from "../../scripts/client.mjs";
import { startServer } from "../../src/server/server.ts";

export const game = "death-and-dinosaurs";

/** A folder with these files in it, removed when the test ends. */
export function folderWith(files = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "rulewright-"));
  // SQLite lets go of a file only once its statements are collected, and Windows will not delete it before.
  onTestFinished(() => rm(folder, { recursive: true, force: true }).catch(() => {}));
  for (const [name, content] of Object.entries<string | Buffer>(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** A server in this process, stopped when the test ends. */
export async function serve(settings = {}) {
  const { data = folderWith() } = settings as { data?: string };
  const services = await startServer({ port: 0, ...settings, data });
  onTestFinished(services.stop);
  const server = { origin: services.listener.origin, hostKey: services.keys.mint("host") };
  return {
    ...services,
    ...server,
    data,
    request: (line, key?, body?) => request(server, line, key, body),
    call: (line, key?, body?) => call(server, line, key, body),
    asHost: (line, body?) => call(server, line, server.hostKey, body),
    table: (names: string[] = [], wish = {}) => makeTable(server, { game, ...wish }, names),
    connect: (ticket) => Device.connect(server, ticket),
    /** The code with which a socket is closed. */
    turnedAway: (ticket) => new Device(server, ticket).closed,
  };
}

export function chat(text: string, to?: string[]) {
  return { type: "chat", text, to };
}

export function chatIn(lines): string[] {
  return lines.flatMap(({ notes }) => notes.flatMap((note) => (note.kind === "chat" ? note.text : [])));
}

/** The chat that has reached a device since its welcome. */
export async function heard(device): Promise<string[]> {
  await device.settle();
  return chatIn(device.messages.flatMap((message) => message.line ?? []));
}

/** Every chat message in a seat's log, read page by page. */
export async function wholeChat(server, { table, key }, query = ""): Promise<string[]> {
  let lines = [];
  for (let more = true; more; ) {
    const page = await call(server, `GET /tables/${table}/log?before=${lines[0]?.id ?? ""}&q=${query}`, key);
    lines = [...page.lines, ...lines];
    more = page.more;
  }
  return chatIn(lines);
}

/** A picture of one pixel. */
export const png = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
);

export function pixels(picture: Buffer): Promise<Buffer> {
  return sharp(picture).raw().toBuffer();
}

export function mapOf(picture: string) {
  return { width: 10, height: 10, square: 1, picture: { id: picture, x: 0, y: 0, scale: 1 } };
}
