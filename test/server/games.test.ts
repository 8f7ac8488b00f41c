import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, game, serve } from "./support.ts";

test.each([game, "alea-iacta-est"])("one request starts %s with characters and an encounter", async (id) => {
  const server = await serve();
  const { adventures, problems } = await server.asHost(`GET /games/${id}`);
  expect(problems).toEqual([]);
  const { gm } = await server.table([], { game: id, adventure: adventures[0].id });
  const { view } = (await server.connect(gm)).welcome;
  expect(Object.keys(view.actors).length).toBeGreaterThan(1);
  expect(Object.keys(view.gm.encounters).length).toBeGreaterThan(0);
});

test("the front page leads with the featured games, and lists each game once", async () => {
  const { games } = await (await serve()).asHost("GET /home");
  expect(games.map(({ id }) => id)).toEqual([game, "alea-iacta-est", "barrow-road", "lamplighters"]);
});

test("a table takes the options that its game has, and none is made from a wrong wish", async () => {
  const server = await serve();
  const refusal = async (wish) => (await server.request("POST /tables", server.hostKey, wish)).body.error;
  expect(await refusal({ game: join("..", "games", game) })).toMatch(/no such game/);
  expect(await refusal({ game, options: { ties_hat: "yes" } })).toMatch(/ties_hat/);
  expect(await refusal({ game, adventure: "none" })).toMatch(/no such adventure/);
  expect(await refusal({ game, name: " " })).toMatch("The name must not be empty.");
  expect((await server.asHost("GET /home")).tables).toEqual([]);

  const { gm } = await server.table([], { options: { ties_hit: "yes" } });
  expect((await server.connect(gm)).welcome.view.rules.options).toEqual({ ties_hit: "yes" });
});

test("a draft is kept with its mistakes, starts a table once mended, and a stale save is refused", async () => {
  const first = await serve();
  const files = { "game.yaml": `name: Mine\nextends: ${game}\nvalues:\n  extra: nonsense + 1` };
  const draft = await first.asHost("POST /drafts", { name: "Mine", files });
  await first.stop();

  const server = await serve({ data: first.data });
  const start = () => server.request("POST /tables", server.hostKey, { game: `draft:${draft.id}` });
  expect(await server.asHost(`GET /drafts/${draft.id}`)).toEqual(draft);
  expect((await start()).body.problems).toEqual([expect.stringMatching(/^game\.yaml:4:10: .*nonsense/)]);

  const mended = { ...draft, files: { "game.yaml": files["game.yaml"].replace("nonsense", "1") } };
  await server.asHost(`PUT /drafts/${draft.id}`, mended);
  expect((await server.request(`PUT /drafts/${draft.id}`, server.hostKey, draft)).status).toBe(409);
  const table = (await start()).body;

  await server.asHost(`DELETE /drafts/${draft.id}`);
  expect((await server.connect({ table: table.id, key: server.hostKey })).welcome.view.name).toBe("Mine");
});

test("a game in a folder is followed as its files break, appear and change", async () => {
  const folder = join(folderWith({ "mine/game.yaml": `name: Mine\nextends: ${game}\ninclude: [more.yaml]` }), "mine");
  const server = await serve({ games: [folder] });
  const read = () => server.asHost("GET /games/folder:mine");
  expect((await read()).problems).toEqual([expect.stringMatching(/game\.yaml:3:11: there is no file/)]);

  for (const text of ["First", "And then second"]) {
    writeFileSync(join(folder, "more.yaml"), `text: ${text}`);
    expect(await read()).toMatchObject({ text, problems: [] });
  }
  expect(Object.keys(await server.asHost("GET /games/folder:mine/files"))).toEqual(["game.yaml", "more.yaml"]);
  await expect(serve({ games: [join(folder, "missing")] })).rejects.toThrow(/there is no game/);
});
