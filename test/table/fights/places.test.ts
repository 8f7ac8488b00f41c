import { expect, test } from "vitest";
import { gameFrom } from "../../support/games.ts";
import { attack, beast, dinosaurs, Evening, MAP } from "../support.ts";

const at = (x: number, y = 0) => ({ x, y });

function fightOn(map, places = []) {
  const { evening, ana } = dinosaurs();
  if (map) evening.do("gm", { type: "map.set", map });
  const groups = [
    { who: { actor: ana }, side: "Party", place: places[0] },
    { who: beast(), side: "Wild", place: places[1] },
  ];
  const [foe] = evening.do("gm", { type: "fight.start", groups }, [6, 1]);
  const move = (to) => evening.do("pat", { type: "fight.move", actor: ana, to });
  return { evening, ana, foe, move, left: () => evening.value(ana, "movement_left") };
}

test("a fight that began without a map measures from where the tokens are", () => {
  const { evening, ana, foe, move } = fightOn(null);
  evening.do("gm", { type: "map.set", map: { ...MAP, width: 80 } });
  evening.do("gm", { type: "map.place", actor: ana, to: at(69) });
  move(at(7));
  evening.do("gm", { type: "map.place", actor: foe, to: at(70) });
  expect(evening.refusal("pat", attack(ana, foe))).toBe("Beast is 63 yards away, and this reaches 1 yard.");
});

test("a token that is moved after a fight is where the fight has it, when the ending is undone", () => {
  const { evening, ana, foe } = fightOn(MAP, [at(1), at(2)]);
  const ending = evening.send("gm", { type: "fight.end" }, evening.world([])).entry.id;
  evening.do("gm", { type: "map.place", actor: foe, to: at(31) });
  evening.do("gm", { type: "undo", entry: ending });
  expect(evening.refusal("pat", attack(ana, foe))).toMatch(/30 yards away/);
});

test("outside a fight, a range is measured on the map, for those who are on it", () => {
  const evening = new Evening(
    gameFrom(
      "name: X\nactions: { touch: { during: any, inputs: { target: other }, range: 1, steps: [{ say: Tag }] } }",
    ),
  );
  const [kit, lou] = ["Kit", "Lou"].map((name) => evening.add("pat", { name }));
  const touch = { type: "act", actor: kit, action: "touch", inputs: { target: lou } };
  evening.do("gm", { type: "map.set", map: MAP });
  evening.do("gm", { type: "map.place", actor: kit, to: at(0) });
  evening.do("pat", touch);
  evening.do("gm", { type: "map.place", actor: lou, to: at(3, 4) });
  expect(evening.refusal("pat", touch)).toBe("Lou is 5 steps away, and this reaches 1 step.");
});

test.each([
  ["seven diagonal squares", 7, 1, 1, 10],
  ["twenty steps of 0.49", 20, 0.49, 0, 10],
  ["four straight squares", 4, 1, 0, 4],
])("%s cost their total length, rounded once", (_, steps, across, down, cost) => {
  const { move, left } = fightOn(MAP, [at(0), at(40)]);
  const before = left();
  for (let step = 1; step <= steps; step++) move(at(step * across, step * down));
  expect(before - left()).toBe(cost);
});

test("a new turn owes nothing to the last one's fractions", () => {
  const { evening, ana, foe, move, left } = fightOn(MAP, [at(0), at(40)]);
  move(at(0.4));
  for (const actor of [ana, foe]) evening.do("gm", { type: "fight.next", actor });
  const before = left();
  move(at(0.8));
  expect(left()).toBe(before);
});
