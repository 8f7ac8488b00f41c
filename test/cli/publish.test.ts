import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { cli } from "../../scripts/launch.mjs";
import { adventuresOf } from "../../src/files/adventures.ts";
import { bundledGame } from "../../src/files/disk.ts";
import { siteFiles } from "../../src/server/publishing/site.ts";
import { folderWith, serve } from "../server/support.ts";
import { bundled } from "../support/games.ts";

const GAME = `
name: Tea
checks:
  pour: { roll: { total: d6 }, success: total >= 4 }
creatures:
  Kettle Wyrm: {}
examples:
  A steady hand: { steps: [{ check: pour, dice: [5], expect: { success: yes } }] }
  Scalded: { characters: { Foe: Kettle Wyrm }, steps: [{ check: pour, dice: [1], expect: { success: no } }] }
`;

function inFolder(files) {
  const cwd = folderWith(files);
  const publish = (...args: string[]) =>
    spawnSync(process.execPath, [cli, "publish", ...args], { encoding: "utf8", cwd });
  const allText = (folder: string) =>
    readdirSync(join(cwd, folder), { recursive: true, encoding: "utf8" })
      .map((path) => join(cwd, folder, path))
      .map((path) => `${path}\n${statSync(path).isFile() ? readFileSync(path, "utf8") : ""}`)
      .join("\n");
  return { cwd, publish, allText };
}

test("publishing again for players takes the GM's files away, and leaves what the author added", () => {
  const { cwd, publish, allText } = inFolder({
    "tea/game.yaml": GAME,
    "tea/adventures/heist/Plot.md": "The vicar poisoned it.",
  });
  expect(publish("tea", "site").status).toBe(0);
  const secrets = ["Kettle Wyrm", "Scalded", "vicar poisoned"];
  for (const secret of secrets) expect(allText("site")).toContain(secret);
  expect(readFileSync(join(cwd, "site/index.html"), "utf8")).toContain('<a href="rulebook/index.html">Rulebook</a>');

  writeFileSync(join(cwd, "site/CNAME"), "tea.example");
  expect(publish("tea", "site", "--players").status).toBe(0);
  const text = allText("site");
  expect([...secrets, "heist"].filter((secret) => text.includes(secret))).toEqual([]);
  for (const kept of ["A steady hand", "tea.example"]) expect(text.includes(kept)).toBe(true);
  expect(text.replaceAll(`${join(cwd, "site")}`, "").includes(cwd)).toBe(false);
});

test("a folder of someone else's, a game that does not load and a faulty adventure are refused, and nothing is written", () => {
  const { cwd, publish } = inFolder({
    "tea/game.yaml": GAME,
    "mine/index.html": "Mine",
    "forged/.rulewright-site.json": '{"files":["../mine/index.html"]}',
    "broken.yaml": "name: Broken\nvalues: { a: b + 1 }",
    "torn/game.yaml": GAME,
    "torn/adventures/heist/adventure.yaml": "scenes: { Lawn: { picture: gone.png, size: [5, 5] } }",
  });
  for (const [game, folder, words] of [
    ["tea", "mine", /mine is not empty/],
    ["tea", "forged", /forged is not empty/],
    ["tea", "broken.yaml", /is a file/],
    ["broken.yaml", "site", /broken\.yaml:2/],
    ["torn", "site", /heist has a mistake.*no picture gone\.png/s],
  ] as const) {
    expect(publish(game, folder)).toMatchObject({ status: 2, stderr: expect.stringMatching(words) });
  }
  expect([readdirSync(join(cwd, "mine")), existsSync(join(cwd, "site"))]).toEqual([["index.html"], false]);
});

test.each(["death-and-dinosaurs", "alea-iacta-est"])("no file of %s for players names what is the GM's", async (id) => {
  const [game, shelf] = [bundled(id), adventuresOf(bundledGame(id))];
  const files = await siteFiles(game, shelf, true);
  const text = [...files]
    .flatMap(([path, content]) => (/\.(woff2|png|txt)$/.test(path) ? [] : Buffer.from(content).toString()))
    .join("\n");
  const names = [
    ...[...game.creatures, ...game.encounters, ...game.characters].map(({ key }) => key),
    ...shelf.map(({ outline }) => outline.name),
  ];
  expect(names.length).toBeGreaterThan(10);
  expect(names.filter((name) => new RegExp(`\\b${name}\\b`).test(text))).toEqual([]);
  expect([...files.keys()].filter((path) => /adventure-\w+\.json|\.webp$/.test(path))).toEqual([]);
  expect(files.get("rulebook/index.html")).toContain("rulebook-example");
});

test("the workshop gets a draft's site as a zip, and only the host does", async () => {
  const server = await serve();
  const { id } = await server.asHost("POST /drafts", { name: "Tea", files: { "game.yaml": GAME } });
  const book = async (query: string) => {
    const zip = unzipSync(await server.asHost(`GET /games/draft:${id}/site.zip${query}`));
    return Buffer.from(zip["rulebook/index.html"]).toString();
  };
  expect([await book(""), await book("?players")].map((text) => text.includes("Kettle Wyrm"))).toEqual([true, false]);
  expect((await server.request(`GET /games/draft:${id}/site.zip`)).status).toBe(401);
});
