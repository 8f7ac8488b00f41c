// Installs the package outside the checkout, as a stranger would, and tries the server, the CLI and the library.
// It installs from `npm pack`, or with --git from this repository's last commit.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { findBrowser, quietFlags } from "./browser.mjs";
import { call, Device, makeTable } from "./client.mjs";
import { launch } from "./launch.mjs";
import { npm, root, run } from "./shell.mjs";
import { siteJourney } from "./site-journey.mjs";

const folder = await mkdtemp(join(tmpdir(), "rulewright-install-"));
const installed = join(folder, "node_modules", "rulewright");
const program = join(installed, "dist", "cli", "main.js");
const node = (...args) => execFileSync(process.execPath, args, { cwd: folder, encoding: "utf8" });

async function source() {
  if (process.argv.includes("--git")) return `git+${pathToFileURL(root)}`;
  await npm(["pack", "--loglevel=warn", "--pack-destination", folder]);
  return `./${(await readdir(folder)).find((name) => name.endsWith(".tgz"))}`;
}

async function checkCli() {
  await npm(["exec", "--no", "--", "rulewright", "--version"], { cwd: folder });
  assert.equal(JSON.parse(node(program, "roll", "2d6+1", "--dice", "3,4", "--json")).total, 8);
}

async function checkLibrary() {
  const lines = [
    'import { odds, roll } from "rulewright";',
    'import { openGame } from "rulewright/games";',
    'const someone = openGame("death-and-dinosaurs").character("name: Someone");',
    'export const numbers: number[] = [roll("2+3").total, odds("d4").mean, roll(someone.formula("defense")).total];',
    "// @ts-expect-error The types must be real ones, which know that a total is not text.",
    'export const text: string = roll("d6").total;',
  ];
  await writeFile(join(folder, "use.ts"), lines.join("\n"));
  const tsc = join(root, "node_modules", "typescript", "bin", "tsc");
  await run(process.execPath, [tsc, "--strict", "--module", "nodenext", "use.ts"], { cwd: folder });
  assert.deepEqual((await import(pathToFileURL(join(folder, "use.js")))).numbers, [5, 2.5, 10]);
}

async function checkSite() {
  const server = await launch({ program, data: join(folder, "data") });
  const browser = await chromium.launch({ executablePath: await findBrowser(), args: quietFlags });
  async function open(address) {
    const page = await (await browser.newContext({ viewport: { width: 1440, height: 900 } })).newPage();
    await page.goto(address);
    return page;
  }
  try {
    await siteJourney({ program, folder: join(folder, "www"), server, open });
  } finally {
    await browser.close();
    await server.stop();
  }
}

async function checkServer() {
  const files = await readdir(installed, { recursive: true });
  const home = join(folder, "home");
  const env = { ...process.env, HOME: home, LOCALAPPDATA: home, XDG_DATA_HOME: "", RULEWRIGHT_DATA: undefined };
  const server = await launch({ program, cwd: folder, env });
  try {
    const [, script] = /src="([^"]+\.js)"/.exec(await (await fetch(server.origin)).text());
    assert.equal((await fetch(new URL(script, server.origin))).status, 200);
    const { games } = await call(server, "GET /home", server.hostKey);
    assert.ok(games.length >= 2);
    for (const game of games) {
      const { players } = await makeTable(server, { game: game.id, adventure: game.adventures[0]?.id }, ["Ana"]);
      const device = await Device.connect(server, players[0]);
      assert.equal((await device.send({ type: "roll", formula: "d6" })).type, "done");
    }
  } finally {
    await server.stop();
  }
  assert.ok((await readdir(home, { recursive: true })).some((name) => name.endsWith("rulewright.db")));
  assert.deepEqual(await readdir(installed, { recursive: true }), files, "Nothing is written inside the package.");
}

try {
  await writeFile(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
  await npm(["install", "--engine-strict", "--no-audit", "--no-fund", await source()], { cwd: folder });
  await checkCli();
  await checkLibrary();
  await checkServer();
  await checkSite();
  console.log("The installed package serves a table, publishes a site, runs the CLI, and imports with its types.");
} finally {
  await rm(folder, { recursive: true, force: true, maxRetries: 3 });
}
