import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Device, makeTable, request } from "../../scripts/client.mjs";
import { cli, dist, launch } from "../../scripts/launch.mjs";
import { seededDice } from "../../src/formula/dice/dice.ts";
import { chat, folderWith, game, wholeChat } from "./support.ts";

async function start(data: string) {
  const server = await launch({ data });
  onTestFinished(() => server.stop("SIGKILL"));
  return server;
}

function rulewright(...args: string[]) {
  return spawnSync(process.execPath, [cli, ...args], { encoding: "utf8" });
}

test("what was acknowledged survives kill -9 under load, and what was in flight happens once", async () => {
  const data = folderWith();
  const dice = seededDice(6);
  let server = await start(data);
  const tables = [];
  for (let count = 0; count < 6; count++) tables.push({ ...(await makeTable(server, { game })), acknowledged: [] });

  for (let kill = 0; kill < 5; kill++) {
    let left = 50 + dice.draw(200, null, "the moment of the kill");
    // Three commands are kept in flight. Those never acknowledged are sent again next time, with the same ids.
    const play = async ({ gm, acknowledged }) => {
      const device = await Device.connect(server, gm);
      const send = (number: number) => device.send(chat(`Line ${number}`), `id ${number}`).catch(() => undefined);
      const replies = [0, 1, 2].map((ahead) => send(acknowledged.length + ahead));
      while ((await replies.shift())?.type === "done") {
        acknowledged.push(`Line ${acknowledged.length}`);
        replies.push(send(acknowledged.length + 2));
        if (--left === 0) server.child.kill("SIGKILL");
      }
    };
    await Promise.all(tables.map(play));
    await server.stop("SIGKILL");
    expect(left).toBeLessThanOrEqual(0);

    server = await start(data);
    for (const { gm, acknowledged } of tables) {
      const kept = await wholeChat(server, gm);
      expect(kept.length).toBeGreaterThanOrEqual(acknowledged.length);
      expect(kept).toEqual(kept.map((_, number) => `Line ${number}`));
    }
  }
});

test("while a server runs, its folder and port are refused to another, and the host can get a new link", async () => {
  const data = folderWith();
  const server = await start(data);
  const sameFolder = rulewright("serve", "--no-open", "--port", "0", "--data", data);
  expect([sameFolder.status, sameFolder.stderr]).toEqual([2, expect.stringMatching(/^Another .* already using.*\n$/)]);
  const samePort = rulewright("--no-open", `--port=${server.port}`, "--data", folderWith());
  expect([samePort.status, samePort.stderr]).toEqual([2, expect.stringMatching(/^Port \d+ is taken.*\n$/)]);

  const status = async (key: string) => (await request(server, "GET /network", key)).status;
  const [origin, key] = rulewright("host-link", "--data", data).stdout.trim().split("/#host=");
  expect([origin, await status(key), await status(server.hostKey)]).toEqual([server.origin, 200, 200]);
  const [, only] = rulewright("host-link", "--reset", "--data", data).stdout.trim().split("/#host=");
  expect([await status(only), await status(key), await status(server.hostKey)]).toEqual([200, 401, 401]);
});

test("the app is served compressed at any page's address, with nothing that forces HTTPS", async () => {
  const { origin } = await start(folderWith());
  const page = await fetch(`${origin}/table/anything`);
  expect(page.headers.get("cache-control")).toBe("no-cache");
  expect(page.headers.get("content-security-policy")).toMatch(/script-src 'self';/);
  expect(page.headers.get("content-security-policy")).not.toMatch(/upgrade-insecure/);

  const [, script] = /src="([^"]+\.js)"/.exec(await page.text());
  for (const encoding of ["gzip", "br"]) {
    const { headers } = await fetch(origin + script, { headers: { "accept-encoding": encoding } });
    expect(headers.get("content-encoding")).toBe(encoding);
    expect(headers.get("cache-control")).toMatch(/immutable/);
  }
  expect((await fetch(`${origin}/assets/gone.js`)).status).toBe(404);

  const workers = readdirSync(join(dist, "web", "assets")).filter((name) => /worker-.*\.js$/.test(name));
  const policyOf = async (name) => (await fetch(`${origin}/assets/${name}`)).headers.get("content-security-policy");
  expect(workers.length).toBeGreaterThan(2);
  for (const name of workers) {
    expect(await policyOf(name)).toMatch(
      name.startsWith("lab-") ? /^default-src 'none'.*'unsafe-eval'/ : /script-src 'self';/,
    );
  }
});

test.each([
  [["rol"], /unknown command 'rol'[\s\S]*roll/],
  [["serve", "--port", "many"], /whole number/],
  [["host-link", "--data", "no-such-folder"], /No server has used/],
])("%j is refused with status 2 and no stack trace", (args, message) => {
  const { status, stderr } = rulewright(...args);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});
