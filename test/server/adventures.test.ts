import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { readCall } from "../../src/table/pages/call.ts";
import { linksIn, picturesInText } from "../../src/table/pages/markup.ts";
import { readPage } from "../../src/table/pages/reading.ts";
import { gameOf } from "../../src/table/rules/rules.ts";
import { party } from "../table/support.ts";
import { folderWith, game, png, serve } from "./support.ts";

const BUNDLED = [
  ["death-and-dinosaurs", "twelve-warm-eggs"],
  ["alea-iacta-est", "the-pier-nine-ledger"],
];

test.each(BUNDLED)(
  "every link and button works in the adventure of %s, and players start with none of it",
  async (id, adventure) => {
    const server = await serve();
    expect((await server.asHost(`GET /games/${id}`)).adventures.map((it) => it.id)).toEqual([adventure]);
    const { gm, players } = await server.table(["Pat"], { game: id, adventure });
    const { table } = server.rooms.get(gm.table);
    const { state } = table;
    const [master, pat] = [await server.connect(gm), await server.connect(players[0])];
    expect(await server.call(`GET /tables/${gm.table}/pages`, players[0].key)).toEqual([]);
    expect([[...table.pictures(players[0].seat)], pat.welcome.view.map, master.welcome.view.undo]).toEqual([
      [],
      null,
      null,
    ]);

    const actors = Object.keys(state.actors);
    const idOf = (items, name: string) => Object.keys(items).find((key) => items[key].name === name) ?? name;
    const commands = {
      roll: ({ target }) => [{ type: "roll", formula: target }],
      call: ({ target, parts: [success, failure] }) => {
        expect([success, failure]).toEqual([expect.stringMatching(/\w/), expect.stringMatching(/\w/)]);
        return [{ type: "call", actors, ...readCall(gameOf(state.rules), target) }];
      },
      treasure: ({ target }) => [{ type: "stash.add", things: target.split(",") }],
      scene: ({ target }) => [{ type: "scene.bring", scene: idOf(state.scenes, target) }],
      encounter: ({ target }) => [
        { type: "fight.start", encounter: idOf(state.encounters, target), groups: party(...actors) },
        { type: "fight.end" },
      ],
    };
    const kinds = new Set();
    for (const pageId of Object.keys(state.pages)) {
      const page = readPage(state, pageId, master.welcome.view.me);
      expect(picturesInText(page.text).length).toBe(page.text.split("![").length - 1);
      if (page.person) expect(page.person.portrait).not.toBeNull();
      for (const link of linksIn(page.text)) {
        kinds.add(link.kind);
        if (link.kind === "page") expect(page.links).toHaveProperty([link.target]);
        else
          for (const command of commands[link.kind](link))
            expect((await master.send(command)).reason, link.target).toBeUndefined();
      }
    }
    expect([...kinds].sort()).toEqual(["call", "encounter", "page", "roll", "scene", "treasure"]);
    const lists = gameOf(state.rules).vocabulary.character.member("gear").of;
    expect(Object.values(table.state.stash.things).filter(({ item }) => !lists.entry(item.name))).toEqual([]);
  },
);

const ownGame = (files) => join(folderWith({ "mine/game.yaml": `name: Mine\nextends: ${game}`, ...files }), "mine");

test("a table that is saved as an adventure opens as it was prepared, without what the players made", async () => {
  const first = await serve();
  const { gm, players } = await first.table(["Pat"], { adventure: "twelve-warm-eggs" });
  await (await first.connect(players[0])).send({ type: "page.add", title: "Diary" });
  const saved = await fetch(`${first.origin}/api/tables/${gm.table}/adventure.zip`, {
    headers: { authorization: `Bearer ${gm.key}` },
  });
  expect((await first.request(`GET /tables/${gm.table}/adventure.zip`, players[0].key)).status).toBe(403);
  const files = Object.entries(unzipSync(new Uint8Array(await saved.arrayBuffer())));
  const second = await serve({
    games: [ownGame(Object.fromEntries(files.map(([path, bytes]) => [`mine/adventures/${path}`, Buffer.from(bytes)])))],
  });
  const copy = await second.table([], { game: "folder:mine", adventure: "Twelve Warm Eggs" });

  const prepared = ({ state }) => {
    const pages = Object.values(state.pages).filter(({ title }) => title !== "Diary");
    const scenes = Object.values(state.scenes).map((scene) => ({ ...scene, walls: Object.values(scene.walls) }));
    const parts = [
      pages.sort((a, b) => a.title.localeCompare(b.title)),
      scenes,
      Object.values(state.encounters),
      Object.values(state.actors).map(({ data }) => data),
    ];
    return JSON.parse(JSON.stringify(parts).replace(/\b[0-9a-f]{16}\b/g, "id"));
  };
  const [before, after] = [first.rooms.get(gm.table).table, second.rooms.get(copy.gm.table).table];
  expect(prepared(after)).toEqual(prepared(before));
  expect(Object.keys(after.state.pages).length).toBe(Object.keys(before.state.pages).length - 1);
});

test("an adventure with a mistake says where, and makes no table", async () => {
  const outlines = {
    typo: ["scenes:\n  Cave:\n    fogg: sight", "adventure.yaml, line 3: “fogg” means nothing here."],
    fog: ["scenes:\n  Cave:\n    fog: thick", "adventure.yaml, line 3: The fog must be one of: none, hand, sight."],
    picture: [
      "scenes: { Cave: { picture: ../cave.png, size: [9, 9] } }",
      "The scene “Cave”: there is no picture ../cave.png.",
    ],
    beast: [
      "encounters: { Lair: { sides: { Foes: [{ creature: Dragon, hidden: yes }] } } }",
      "The encounter “Lair”: This game has no creature called “Dragon”.",
    ],
  };
  const files = Object.entries(outlines).map(([name, [text]]) => [`mine/adventures/${name}/adventure.yaml`, text]);
  const pages = { "mine/adventures/bare/Start.md": "![[cave.png]]", "mine/adventures/bare/cave.png": png };
  const server = await serve({ games: [ownGame({ ...Object.fromEntries(files), ...pages })] });
  for (const [adventure, [, problem]] of Object.entries(outlines)) {
    const { body } = await server.request("POST /tables", server.hostKey, { game: "folder:mine", adventure });
    expect(body.problems).toEqual([problem]);
  }
  expect((await server.asHost("GET /home")).tables).toEqual([]);
  const { gm } = await server.table([], { game: "folder:mine", adventure: "bare" });
  expect(await server.asHost(`GET /tables/${gm.table}/pages`)).toMatchObject([{ title: "Start" }]);
});

test("a fight that is started before the party is brought takes them to its own scene, with its fog", async () => {
  const server = await serve();
  const { gm } = await server.table([], { adventure: "twelve-warm-eggs" });
  const master = await server.connect(gm);
  const { actors, gm: prepared } = master.welcome.view;
  const [encounter] = Object.keys(prepared.encounters);
  await master.send({ type: "fight.start", encounter, groups: party(...Object.keys(actors)) });
  const { state } = server.rooms.get(gm.table).table;
  const [hero] = Object.values(state.actors);
  expect(state.scenes[hero.scene]).toMatchObject({
    name: "The Fern Road",
    fog: "sight",
    map: { picture: { x: 0, y: 0, scale: 1728 / 36 } },
  });
  expect([hero.place, Object.keys(state.fights)]).toEqual([{ x: 12, y: 12 }, [hero.scene]]);
});
