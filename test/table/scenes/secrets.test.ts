import fc from "fast-check";
import { expect, test } from "vitest";
import { tileFor } from "../../../src/table/scenes/tiles.ts";
import { randomWalls, wall } from "../../board/support.ts";
import { attack, beast, dinosaurs, party } from "../support.ts";

// The party is shut in the left half of a map, which is the same at two tables. The right half, and how the wall between
// them is made up, are each table's own.

const MAP = { width: 24, height: 9, square: 1, picture: { id: "plan", x: 0, y: 0, scale: 30 } };
const BORDER = 11.5;

const PUBLIC = {
  move: ({ ana, to }) => ["pat", { type: "fight.move", actor: ana, to }],
  farMove: ({ bo, to }) => ["sam", { type: "fight.move", actor: bo, to: { x: to.x + 12, y: to.y } }],
  tryDoor: ({ scene, to }) => ["pat", { type: "door.use", scene, at: { x: BORDER, y: to.y }, opens: true }],
  place: ({ ana, to }) => ["gm", { type: "map.place", actor: ana, to }],
  guess: ({ ana, lurker }) => ["pat", attack(ana, lurker)],
  guessName: ({ ana }) => ["pat", attack(ana, "Beast A")],
  reveal: ({ scene, to }) => [
    "gm",
    {
      type: "fog.paint",
      scene,
      reveals: to.x % 3 > 0,
      shape: { kind: "rectangle", points: [to, { x: BORDER, y: 8.5 }] },
    },
  ],
  draw: ({ scene, to }) => ["pat", { type: "drawing.add", scene, kind: "pen", points: [to, { x: 20, y: 2 }] }],
  next: ({ active }) => ["gm", { type: "fight.next", actor: active }],
};

const SECRET = [
  ({ scene, beyond }) => ({ type: "wall.add", scene, walls: [{ kind: "shut", from: beyond(), to: beyond() }] }),
  ({ scene, beyond }) => ({ type: "drawing.add", scene, kind: "text", points: [beyond()], text: "Treasure" }),
  ({ scene, secret }) => ({ type: "scene.set", scene, name: `Tomb ${secret(99)}`, notes: `Trap ${secret(99)}` }),
  ({ scene, lurker, beyond }) => ({ type: "map.place", scene, actor: lurker, to: beyond() }),
  ({ lurker }) => ({ type: "effect.add", actor: lurker, name: "Hungry" }),
  ({ scene, beyond }) => ({ type: "creature.add", scene, groups: [{ who: beast(), side: "Wild", place: beyond() }] }),
  ({ scene, beyond }) => ({ type: "fight.join", scene, groups: [{ who: beast(), side: "Wild", place: beyond() }] }),
  () => ({ type: "scene.add", name: "Next week", map: { ...MAP, picture: null } }),
];

function play({ fog, layout, fights, script }, seed) {
  const secret = (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  const beyond = () => ({ x: 13 + secret(11), y: secret(9) });
  const { evening, ana, bo } = dinosaurs();
  const [top, bottom] = [secret(4) + secret(9) / 10, 5 + secret(3)];
  const border = [
    wall(BORDER, -0.5, BORDER, top),
    wall(BORDER, bottom, BORDER, top, secret(2) ? "secret" : "wall"),
    wall(BORDER, bottom, BORDER, 8.5),
  ];
  const shifted = ({ x, y }) => ({ x: x + 12, y });
  const hidden = randomWalls(seed, 15)
    .walls.filter(({ from, to }) => from.x + to.x > -1)
    .map(({ kind, from, to }) => ({ kind, from: shifted(from), to: shifted(to) }));
  const walls = [
    ...hidden.slice(0, secret(9)),
    ...randomWalls(layout, 7).walls.filter(({ from, to }) => from.x + to.x < 23),
    ...border,
    ...hidden.slice(9),
  ];
  const [scene] = evening.do("gm", { type: "scene.add", name: "Tomb", map: MAP, walls, fog });
  const [lurker] = evening.do("gm", {
    type: "creature.add",
    groups: [{ who: beast(), side: "Wild", count: 1 + secret(3), place: beyond() }],
  });
  evening.do("gm", { type: "scene.bring", scene, at: { x: 10, y: 4 } });
  // The party acts first, in a fixed order, so that no tie is rolled off.
  const face = (sides, roller) => (roller === ana ? sides : roller === bo ? 2 : 1 + secret(sides));
  const send = (seat, command) => evening.send(seat, command, { ...evening.world([]), face });
  if (fights)
    send("gm", {
      type: "fight.start",
      groups: [
        { ...party(ana)[0], side: "Red" },
        { ...party(bo)[0], side: "Blue" },
      ],
    });

  const replies = script.map(({ deed, to }) => {
    for (let left = secret(3); left > 0; left--)
      send("gm", SECRET[secret(SECRET.length)]({ scene, lurker, beyond, secret }));
    const [seat, command] = PUBLIC[deed]({
      scene,
      ana,
      bo,
      lurker,
      to,
      active: evening.view("pat").fight?.active ?? ana,
    });
    return send(seat, { scene, ...command }).reason;
  });
  const allOf = (seat) => ({
    messages: evening.devices[seat].messages,
    view: evening.table.view(seat),
    pictures: [...evening.table.pictures(seat)],
    tiles: [0, 1].map((level) => tileFor(evening.table.state, seat, scene, { level, column: 0, row: 0 })),
  });
  const ids = new Map();
  const text = JSON.stringify([replies, allOf("pat"), allOf("tv")]).replace(
    /\bid\d+/g,
    (id) => ids.get(id) ?? ids.set(id, `#${ids.size}`).get(id),
  );
  return { text, gm: evening.view("gm") };
}

test("two scenes that differ only under the fog send a player and the TV the same bytes", () => {
  const step = fc.record({
    deed: fc.constantFrom(...Object.keys(PUBLIC), "move"),
    to: fc.record({ x: fc.nat(11), y: fc.nat(8) }),
  });
  const evening = fc.record({
    fog: fc.constantFrom("hand", "sight"),
    layout: fc.nat(9999),
    fights: fc.boolean(),
    script: fc.array(step, { minLength: 15, maxLength: 15 }),
  });
  fc.assert(
    fc.property(evening, fc.integer({ min: 1, max: 2 ** 30 }), (shared, seed) => {
      const [first, second] = [seed, seed + 1].map((each) => play(shared, each));
      expect(first.gm).not.toEqual(second.gm);
      // Only the first difference is shown, since a diff of the whole would take minutes.
      const at = [...first.text].findIndex((letter, index) => letter !== second.text[index]);
      const around = ({ text }) => (at < 0 ? text.length : text.slice(Math.max(0, at - 300), at + 200));
      expect(around(first)).toBe(around(second));
    }),
    { seed: 13, numRuns: 20, endOnFailure: true },
  );
});
