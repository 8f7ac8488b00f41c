import { expect, test } from "vitest";
import { healthTracks } from "../../src/rules/state/health.ts";
import { HealthGauge } from "../../src/rules/state/health-gauge.ts";
import { actorFrom, bundled, gameFrom } from "../support/games.ts";
import { encounterOf, played } from "./support.ts";

const shielded = gameFrom(`
name: Shielded
values: { force: 0 }
tracks: { shield: { max: 4 }, flesh: { max: 6 }, acts: { max: 1, resets: turn } }
actions:
  hit:
    inputs: { target: enemy }
    cost: { acts: 1 }
    steps:
      - { change: target.flesh, by: "-max(0, force - target.shield)" }
      - { change: target.shield, by: -force }
roles: { health: shield, out: flesh <= 0, attacks: [hit] }
creatures: { Hammer: { force: 5 }, Anvil: {} }
`);

test("damage counts what spills into a second track", () => {
  const { combatants, meanRounds } = played(
    shielded,
    encounterOf(shielded, { sides: { A: ["Hammer"], B: ["Anvil"] } }),
    20,
  );
  expect(meanRounds).toBe(2);
  expect(combatants.map(({ dealt, taken }) => [dealt, taken])).toEqual([
    [10, 0],
    [0, 10],
  ]);
});

test("a share of health is of both tracks", () => {
  // Grit is floor((9 + 8) / 4) = 4, and Brawn is 15.
  const actor = actorFrom(bundled("barrow-road"), { attributes: { Brawn: 15, Grace: 9, Wits: 8 } });
  const gauge = new HealthGauge(actor);
  const [grit, brawn] = healthTracks(actor);
  expect(gauge.share).toBe(1);
  grit.instance.set(grit.field, 0);
  expect(gauge.share).toBeCloseTo(15 / 19, 12);
  brawn.instance.set(brawn.field, 10);
  expect(gauge.share).toBeCloseTo(5 / 19, 12);
});
