import { spawnSync } from "node:child_process";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { Device, makeTable, request } from "../../scripts/client.mjs";
import { cli, launch } from "../../scripts/launch.mjs";
import { chat, folderWith, game, serve } from "./support.ts";

const HUGE_LIST = `name: Long\nlist: [${"a,".repeat(990_000)}]`;

async function smallServer(data = folderWith()) {
  const server = await launch({ data, env: { ...process.env, NODE_OPTIONS: "--max-old-space-size=512" } });
  onTestFinished(() => server.stop("SIGKILL"));
  const device = await Device.connect(server, (await makeTable(server, { game })).gm);
  return { device, ask: (line, body?) => request(server, line, server.hostKey, body) };
}

test("input past a limit is refused by the limit's name in 512 MB, and the other tables play on", async () => {
  const { device, ask } = await smallServer();
  const saving = (text: string) => ask("POST /drafts", { name: "Draft", files: { "game.yaml": text } });
  const deep = Array.from({ length: 1500 }, (_, depth) => `${" ".repeat(depth)}a:`).join("\n");
  const entry = gzipSync(`${JSON.stringify({ entry: { notes: "x".repeat(30 * 2 ** 20) } })}\n`);
  const refusals = [
    await saving(HUGE_LIST),
    await saving(deep),
    await ask("POST /import", Buffer.concat(Array(24).fill(entry))),
  ];
  expect(refusals.map(({ status }) => status)).toEqual([413, 413, 413]);
  expect(refusals.map(({ body }) => body.error)).toEqual([
    expect.stringContaining("200,000"),
    expect.stringContaining("50"),
    expect.stringContaining("limit of 200 times its own size"),
  ]);
  expect((await device.send(chat("x".repeat(100_000)))).reason).toMatch(/limit of [\d,]+ characters/);
  expect((await device.send(chat("Still here"))).type).toBe("done");
});

test("a draft past a limit that is already stored stops nothing, and can still be fetched", async () => {
  const first = await serve();
  first.database.run("INSERT INTO drafts VALUES ('old', 1, 'Long', ?)", JSON.stringify({ "game.yaml": HUGE_LIST }));
  await first.stop();
  const { ask } = await smallServer(first.data);
  const listed = (await ask("GET /home")).body.games.find(({ name }) => name === "Long");
  expect(listed.problems).toEqual([expect.stringContaining("200,000")]);
  expect((await ask("GET /drafts/old")).body.files["game.yaml"]).toBe(HUGE_LIST);
});

test("made-up keys share one allowance, which does not touch a real key's", async () => {
  const server = await serve();
  const statuses = new Set();
  for (let count = 0; count < 1200; count++) statuses.add((await server.request("GET /home", `key${count}`)).status);
  expect([...statuses]).toEqual([401]);
  expect((await server.request("GET /home", "another")).body.error).toContain("1,200 requests a minute");
  expect((await server.request("GET /network", server.hostKey)).status).toBe(200);
});

// A limit on the size of files stands in for the full disk, since it needs no mount.
test.skipIf(process.platform === "win32").each([0, 16, 64])(
  "with room for %i blocks, a start says so and exits",
  (room) => {
    const script = `trap "" XFSZ; ulimit -f ${room}; exec "$@"`;
    const args = ["-c", script, "sh", process.execPath, cli, "--no-open", "--port", "0", "--data", folderWith()];
    const { status, stderr } = spawnSync("sh", args, { encoding: "utf8", timeout: 60_000 });
    expect(stderr).toMatch(/^The disk that holds .* is full.* Free some space/m);
    expect(status).toBeGreaterThan(0);
  },
);

test.each([
  ["Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Version/16.4 Mobile/15E148 Safari/604.1", ""],
  ["Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 CriOS/130.0 Mobile/15E148 Safari/604.1", ""],
  ["Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/130.0 Mobile Safari/537.36", "permessage-deflate"],
])("messages are compressed only for browsers that can take it: %s", async (agent, extensions) => {
  const { origin } = await serve();
  const socket = new WebSocket(`${origin.replace("http", "ws")}/api/socket`, { headers: { "user-agent": agent } });
  await new Promise((open) => socket.on("open", open));
  expect(socket.extensions).toBe(extensions);
});
