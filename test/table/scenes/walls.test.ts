import { expect, test } from "vitest";
import { regionOf } from "../../../src/table/scenes/ground.ts";
import { wall } from "../../board/support.ts";
import { gameFrom } from "../../support/games.ts";
import { attack, DINOSAURS, Evening, party } from "../support.ts";
import { beastAt, DOOR, KEEP, keep, twoRooms } from "./support.ts";

const move = (actor, x, y, more = {}) => ({ type: "fight.move", actor, to: { x, y }, ...more });
const use = (scene, opens = true) => ({ type: "door.use", scene, at: DOOR, opens });
const isExplored = (evening, x, y) => regionOf(KEEP, evening.view("pat").scene.explored).has({ x, y });

test("a player opens a door beside them, and what was explored stays without its creatures", () => {
  const { evening, scene, names } = keep();
  const [near] = evening.do("gm", { type: "creature.add", groups: [beastAt(14, 2), beastAt(11, 9)] });
  expect([names("tv").length, isExplored(evening, 14, 2)]).toEqual([2, false]);
  expect(evening.refusal("sam", use(scene))).toBe("Move beside that door first.");
  evening.do("pat", use(scene));
  expect(evening.view("tv").actors[near].name).toBe("Beast");
  expect([names("tv").length, isExplored(evening, 14, 2), isExplored(evening, 11, 9)]).toEqual([3, true, false]);
  evening.do("pat", use(scene, false));
  expect([names("tv").length, isExplored(evening, 14, 2)]).toEqual([2, true]);
});

test("sight ends at the scene's range, and passes a window that stops a move", () => {
  const { evening, ana, names } = keep({ walls: twoRooms("window"), range: 5 });
  evening.do("gm", { type: "creature.add", groups: [beastAt(12, 2), beastAt(14, 2)] });
  expect([names("pat").length, isExplored(evening, 12, 2), isExplored(evening, 14, 2)]).toEqual([3, true, false]);
  expect(evening.refusal("pat", move(ana, 11, 2))).toBe("A wall or a door is in the way.");
});

test.each([
  ["locked", "That door is locked."],
  ["secret", "There is no door there."],
  ["wall", "There is no door there."],
])("a player cannot open what is %s", (kind, reason) => {
  const { evening, scene } = keep({ walls: twoRooms(kind) });
  expect(evening.refusal("pat", use(scene))).toBe(reason);
});

test("a door that is drawn on a wall cuts it, and a corner that is dragged takes both walls along", () => {
  const { evening, scene } = keep({ walls: [wall(9.5, -0.5, 9.5, 30)] });
  evening.do("gm", { type: "wall.add", scene, walls: [wall(9.5, 1.5, 9.5, 2.5, "shut")] });
  const walls = () => Object.entries(evening.view("gm").scene.walls).sort(([, a], [, b]) => a.from.y - b.from.y);
  expect(walls().map(([, it]) => it)).toEqual(twoRooms());
  evening.do("gm", { type: "wall.set", scene, wall: walls()[1][0], to: { x: 9.5, y: 3.5 } });
  expect(walls()[2][1]).toEqual(wall(9.5, 3.5, 9.5, 9.5));
});

test("a move goes round the walls and spends the path's length, unless the GM overrules a shut door", () => {
  const { evening, ana, bo, scene, placeOf } = keep({ fog: "none" });
  evening.do("gm", { type: "map.place", actor: ana, to: { x: 9, y: 5 } });
  const [rival] = evening.do("gm", { type: "fight.start", groups: [...party(ana, bo), beastAt(10, 5)] }, [6, 3, 1]);
  expect(evening.refusal("pat", attack(ana, rival))).toMatch(/^A wall or a door is between Ana.* and Beast\.$/);
  expect(evening.refusal("pat", move(ana, 10, 3))).toBe("A wall or a door is in the way.");
  evening.do("gm", move(ana, 10, 3, { anyway: true }));
  expect(placeOf(ana)).toEqual({ x: 10, y: 3 });
  evening.do("gm", { type: "undo" });

  evening.do("gm", use(scene));
  evening.do("pat", move(ana, 10, 3));
  // Up to the doorpost at 9.5, 2.5, and down again, is 2.55 and 0.71, with a little more to keep clear of the post.
  expect(evening.view("pat").fight.combatants[ana].walked).toBeCloseTo(3.26 + 0.3, 1);
  expect(evening.last("pat")).toMatch(/moves 4 /);
});

test("a player's path keeps to explored ground, and a move into the unknown stops at the first wall", () => {
  const { evening, bo, scene, placeOf } = keep({ fog: "hand", walls: twoRooms("open") });
  evening.do("sam", move(bo, 15, 8));
  expect(placeOf(bo)).toEqual({ x: 9, y: 8 });
  const reveal = (top) => ({
    type: "fog.paint",
    scene,
    reveals: true,
    shape: {
      kind: "rectangle",
      points: [
        { x: 0, y: top },
        { x: 19, y: 9 },
      ],
    },
  });
  evening.do("gm", reveal(5));
  expect(evening.refusal("sam", move(bo, 15, 8))).toBe("A wall or a door is in the way.");
  evening.do("gm", reveal(0));
  evening.do("sam", move(bo, 15, 8));
  expect(placeOf(bo)).toEqual({ x: 15, y: 8 });
});

test("a moved area catches the hidden where it is put, and none behind a wall", () => {
  const { evening, scene } = keep({ fog: "none" });
  const mage = evening.add("pat", DINOSAURS.characters.find(({ data }) => data.name === "Tobias Ash").data);
  const lurk = (x, y) => beastAt(x, y, { hidden: true });
  const groups = [{ ...party(mage)[0], place: { x: 1, y: 1 } }, beastAt(4, 6), lurk(3, 6), lurk(8, 7), lurk(10, 7)];
  const [rival, ...lurkers] = evening.do("gm", { type: "fight.start", scene, groups }, [6, 1, 2, 3, 4]);
  evening.do("pat", { type: "act", actor: mage, action: "Cinder Bloom", inputs: { target: rival } }, [1, 3, 2]);
  evening.do("pat", { type: "pending.area", pending: evening.pending("pat").id, inside: [], at: { x: 9, y: 7 } }, [1]);
  expect(lurkers.map((id) => evening.value(id, "hp") < 7)).toEqual([false, true, false]);
});

test("an area around oneself cannot be put elsewhere", () => {
  const game =
    "name: Small\nroles: { health: hp }\ntracks: { hp: { max: 9 } }\nactions: { roar: { steps: [{ area: 3, steps: [{ change: victim.hp, by: -1 }] }] } }";
  const evening = new Evening(gameFrom(game));
  const kit = evening.add("pat", { name: "Kit" });
  evening.do("gm", {
    type: "fight.start",
    groups: [...party(kit), { who: { data: { name: "Wisp", creature: true } }, side: "Wild" }],
    map: KEEP,
  });
  evening.do("pat", { type: "act", actor: kit, action: "roar", inputs: {} });
  const answer = { type: "pending.area", pending: evening.pending("pat").id, inside: [], at: { x: 15, y: 5 } };
  expect(evening.refusal("pat", answer)).toBe("That area is around Kit, and cannot be put elsewhere.");
});
