import { expect, test } from "vitest";
import { Table } from "../../../src/table/table.ts";
import { underFog } from "../../../src/web/parts/roster/roster.ts";
import { wall } from "../../board/support.ts";
import { gameFrom } from "../../support/games.ts";
import { beast, dinosaurs, Evening, MAP, party, stored } from "../support.ts";
import { beastAt, DOOR, KEEP, keep } from "./support.ts";

test("the GM prepares a scene unseen, brings the party, and finds the first as it was left", () => {
  const { evening, ana, bo, scene, placeOf, names } = keep();
  evening.do("gm", { type: "creature.add", groups: [beastAt(4, 4)] });
  evening.do("pat", { type: "drawing.add", scene, kind: "text", points: [{ x: 3, y: 3 }], text: "Camp" });
  const before = stored(evening.view("pat"));
  const sent = evening.devices.pat.messages.length;

  const [cave] = evening.do("gm", { type: "scene.add", name: "Cave", map: MAP, notes: "A trap" });
  const [bear] = evening.do("gm", { type: "creature.add", groups: [{ who: beast({ name: "Bear" }), side: "Wild" }] });
  evening.do("gm", { type: "undo" });
  evening.do("gm", { type: "redo" });
  expect(evening.devices.pat.messages).toHaveLength(sent);
  expect(evening.refusal("pat", { type: "scene.view", scene: cave })).toBe("You are no longer in that scene.");

  evening.do("gm", { type: "scene.bring", scene: cave });
  expect([evening.view("tv").map, evening.view("tv").actors[bear].name]).toEqual([MAP, "Bear"]);
  expect(names("pat")).not.toContain("Beast");
  expect(JSON.stringify(evening.devices.pat.messages)).not.toMatch(/Cave|A trap/);

  evening.table = Table.restore(stored(evening.table.snapshot()), []);
  evening.do("gm", { type: "scene.bring", scene });
  expect([placeOf(ana), placeOf(bo)]).toEqual([
    { x: 9, y: 2 },
    { x: 2, y: 8 },
  ]);
  expect(evening.table.view("pat")).toEqual(before);
});

test("a split party sees two scenes, each with its own fight, and a late edit goes to the scene that it names", () => {
  const { evening, ana, bo, scene } = keep();
  const [cave] = evening.do("gm", { type: "scene.add", name: "Cave", map: MAP });
  evening.do("gm", { type: "scene.bring", scene: cave, actors: [bo] });
  evening.do("gm", { type: "fight.start", groups: [...party(bo), beastAt(20, 20)] }, [6, 1]);
  expect(["pat", "sam", "tv"].map((seat) => [evening.view(seat).scene.id, evening.view(seat).fight?.round])).toEqual([
    [scene, undefined],
    [cave, 1],
    [scene, undefined],
  ]);
  expect(evening.view("pat").actors[bo]).toMatchObject({ place: null, away: "" });
  expect(evening.refusal("gm", { type: "scene.bring", scene })).toMatch(/Bo.* is in a fight in another scene/);
  expect(evening.refusal("gm", { type: "scene.remove", scene: cave })).toMatch(/another scene first/);

  const [wolf] = evening.do("gm", { type: "creature.add", scene, groups: [beastAt(3, 3)] });
  expect([wolf in evening.view("pat").actors, wolf in evening.view("sam").actors]).toEqual([true, false]);
  const late = { actor: ana, scene: cave, to: { x: 1, y: 1 } };
  expect(evening.refusal("pat", { type: "fight.move", ...late })).toBe("You are no longer in that scene.");
  expect(evening.refusal("gm", { type: "map.place", ...late })).toMatch(/has left that scene/);
});

test("a removed scene comes back with an undo, and one that is in use is not undone from under the party", () => {
  const { evening, scene, first } = keep();
  const added = evening.entries.find(({ changes }) => changes.some(({ path }) => path.join() === `scenes,${scene}`));
  expect(evening.refusal("gm", { type: "undo", entry: added.id })).toMatch(/in the way/);
  evening.do("gm", { type: "creature.add", groups: [beastAt(15, 5)] });
  evening.do("gm", { type: "scene.bring", scene: first });
  const { scenes, actors } = evening.table.state;
  evening.do("gm", { type: "scene.remove", scene });
  expect(Object.keys(evening.table.state.actors)).toHaveLength(2);
  expect(evening.refusal("gm", { type: "wall.add", scene, walls: [] })).toBe("That scene has been removed.");
  evening.do("gm", { type: "undo" });
  expect(evening.table.state).toMatchObject({ scenes, actors });
});

test("an encounter's map gets a scene of its own with its notes, and the fallen stay where they fell", () => {
  const { evening, ana, bo, scene } = keep();
  const [fallen] = evening.do("gm", { type: "creature.add", groups: [{ ...beastAt(4, 4), who: beast({ hp: -50 }) }] });
  expect(evening.view("gm").actors[fallen].condition).toBe("out");
  evening.do("gm", { type: "fight.start", groups: [...party(ana), beastAt(5, 5)] }, [6, 1]);
  evening.do("gm", { type: "fight.end" });
  const [encounter] = evening.do("gm", {
    type: "encounter.save",
    name: "Ford",
    text: "They bargain.",
    groups: [beastAt(30, 9)],
    map: MAP,
  });
  evening.do("gm", { type: "fight.start", encounter, groups: party(ana, bo) }, [6, 3, 1]);

  const { gm, scene: shown } = evening.view("gm");
  expect(gm.scenes[shown.id]).toMatchObject({ name: "Ford", notes: "They bargain.", isOnTable: true });
  expect(evening.view("tv").map).toEqual(MAP);
  expect(evening.table.state.scenes[scene].map).toEqual(KEEP);
  expect(evening.table.state.actors[fallen]).toMatchObject({ scene, place: { x: 4, y: 4 } });
});

test("a smaller map strands nobody, and larger squares take the walls, the fog and the tokens along", () => {
  const { evening: plain, ana: far } = dinosaurs();
  plain.do("gm", { type: "map.set", map: MAP });
  plain.do("gm", { type: "map.place", actor: far, to: { x: 50, y: 30 } });
  plain.do("gm", { type: "map.set", map: KEEP });
  expect(plain.view("pat").actors[far].place).toEqual({ x: 19, y: 9 });

  const { evening, ana, placeOf } = keep();
  const before = stored(evening.view("pat"));
  evening.do("gm", { type: "map.set", map: { ...KEEP, width: 100, height: 50, square: 5 } });
  expect(placeOf(ana)).toEqual({ x: 47, y: 12 });
  expect(Object.values(evening.view("gm").scene.walls)).toContainEqual(wall(49.5, 9.5, 49.5, 14.5, "shut"));
  expect(evening.view("pat").scene.explored).toEqual(before.scene.explored);
  evening.do("gm", { type: "undo" });
  expect(evening.view("pat")).toEqual(before);
});

test("fog by hand hides creatures and the GM's writing until it is lifted, and undo puts it back", () => {
  const { evening, scene, names } = keep({ fog: "hand", walls: [] });
  evening.do("gm", { type: "creature.add", groups: [beastAt(15, 5, { count: 2 })] });
  evening.do("gm", { type: "drawing.add", scene, kind: "text", points: [{ x: 16, y: 6 }], text: "Pit" });
  const seen = () => [names("tv").length, Object.values(evening.view("tv").scene.drawings).map(({ text }) => text)];
  expect(seen()).toEqual([2, []]);
  evening.do("gm", {
    type: "fog.paint",
    scene,
    reveals: true,
    shape: {
      kind: "rectangle",
      points: [
        { x: 12, y: 2 },
        { x: 18, y: 8 },
      ],
    },
  });
  expect(seen()).toEqual([4, ["Pit"]]);
  expect(evening.last("tv")).toBe("In sight: Beast, Beast 2.");
  evening.do("gm", { type: "undo" });
  expect(seen()).toEqual([2, []]);

  const [id] = Object.keys(evening.view("gm").scene.drawings);
  expect(evening.refusal("pat", { type: "drawing.remove", scene, drawings: [id] })).toBe(
    "You can erase only what you drew.",
  );
  expect(
    evening.refusal("pat", { type: "fog.paint", scene, reveals: true, shape: { kind: "all", points: [] } }),
  ).toMatch(/Only the GM/);
});

test("a rider and mount move as one outside a fight, and from scene to scene", () => {
  const evening = new Evening(
    gameFrom(
      "name: Riding\nfields: { horse: character }\ntracks: { hp: { max: 9 } }\nroles: { health: hp, mount: horse }",
    ),
  );
  evening.do("gm", { type: "map.set", map: MAP });
  const [horse] = evening.do("gm", {
    type: "creature.add",
    groups: [{ who: { data: { name: "Horse", creature: true } }, side: "Tame" }],
  });
  const rider = evening.add("pat", { name: "Kit" });
  evening.do("gm", { type: "actor.edit", actor: rider, edits: [{ path: ["horse"], value: horse }] });
  evening.do("pat", { type: "fight.move", actor: rider, to: { x: 7, y: 3 } });
  expect(evening.view("pat").actors[horse].place).toEqual({ x: 7, y: 3 });
  const [scene] = evening.do("gm", { type: "scene.add", name: "Road", map: KEEP });
  evening.do("gm", { type: "scene.bring", scene, at: { x: 2, y: 2 } });
  expect([rider, horse].map((id) => evening.view("pat").actors[id].place)).toEqual([
    { x: 2, y: 2 },
    { x: 2, y: 2 },
  ]);
});

test("scenes and walls past their limits are refused, and nothing changes", () => {
  const { evening, scene } = keep();
  const walls = Array.from({ length: 20_000 }, (_, n) => wall(n / 2000, 1, n / 2000, 2));
  expect(evening.refusal("gm", { type: "wall.add", scene, walls })).toMatch(/A scene holds up to 20000 walls/);
  expect(evening.refusal("gm", { type: "wall.add", scene, walls: [wall(3, 3, 3, 3), wall(-9, -9, -5, -9)] })).toMatch(
    /needs some length/,
  );
  for (let count = 2; count < 100; count++) evening.do("gm", { type: "scene.add", name: "Another" });
  expect(evening.refusal("gm", { type: "scene.add", name: "Another" })).toMatch(/up to 100 scenes/);
});

test("creatures that are added beside the party wait under the fog, and being seen is one line of the log", () => {
  const { evening, scene, names } = keep();
  const groups = underFog({ view: evening.view("gm") } as never, [beastAt(5, 2), beastAt(5, 3)]);
  evening.do("gm", { type: "creature.add", scene, groups });
  expect(groups.map(({ place }) => place.x > 9.5)).toEqual([true, true]);
  expect(names("pat")).toEqual(["Ana", "Bo"]);
  evening.do("pat", { type: "door.use", scene, at: DOOR, opens: true });
  expect(evening.last("gm")).toContain("In sight: Beast");
  expect(evening.last("gm")).not.toContain("sheet");
});
