// Rolling with the trace, beside two npm rollers. Each uses its default dice: ours are secure, theirs are Math.random.
// Every roll gives a total and a tree of its dice. None is asked to turn that tree into text.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import parser from "dice-roller-parser";
import { dist } from "../scripts/launch.mjs";
import { figure, race, verdict } from "./support/race.mjs";

const { readFormula, roll } = await import(pathToFileURL(join(dist, "index.js")));
const roller = new parser.DiceRoller();

function report(what, runners) {
  const [ours, rpg, other] = race(runners).map((time) => time * 1000);
  const peers = `rpg-dice-roller ${figure(rpg)} µs; dice-roller-parser ${figure(other)} µs`;
  console.log(`${what}: ${figure(ours)} µs; ${peers}; ${verdict(Math.min(rpg, other) / ours, 3)}`);
}

for (const text of ["1d20+5", "4d6kh3", "10d10!"]) {
  report(`${text}, parse and roll`, [
    () => roll(text).total,
    () => new DiceRoll(text).total,
    () => roller.roll(text).value,
  ]);
  const [formula, rpg, parsed] = [readFormula(text), new DiceRoll(text), roller.parse(text)];
  report(`${text}, roll again`, [
    () => roll(formula).total,
    () => rpg.roll() && rpg.total,
    () => roller.rollParsed(parsed).value,
  ]);
}
