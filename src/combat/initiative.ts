import { Frame } from "../formula/frame.ts";
import type { Formula } from "../game/formula.ts";
import type { Initiative } from "../game/roles.ts";
import type { Actor } from "../rules/actor.ts";
import type { Scene } from "../rules/scene.ts";
import { noteRoll } from "../rules/steps.ts";
import type { Combatant } from "./combatant.ts";

/** Dice that still tie after this many roll-offs never will differ. */
const ROLL_OFFS = 50;

/** Rolls for everyone, in the order listed, and gives the order of play. */
export function rollOrder(scene: Scene, rule: Initiative, combatants: readonly Combatant[]): Combatant[] {
  for (const combatant of combatants) {
    if (!combatant.gone)
      rollInitiative(scene, rule, combatant, combatants.slice(0, rule.by === "side" ? combatant.listed : 0));
  }
  if (rule.by === "combatant") return rank(scene, rule, combatants);
  const leaders = combatants.filter(({ side }, i) => combatants.findIndex((other) => other.side === side) === i);
  return rank(scene, rule, leaders).flatMap((leader) => combatants.filter(({ side }) => side === leader.side));
}

/** By side, one whose side has already rolled among `others` shares that roll. */
export function rollInitiative(
  scene: Scene,
  rule: Initiative,
  combatant: Combatant,
  others: readonly Combatant[],
): void {
  const { actor } = combatant;
  const { initiative } = actor.game.vocabulary.builtIn;
  const ally = rule.by === "side" ? others.find(({ side, gone }) => side === combatant.side && !gone) : undefined;
  actor.set(initiative, ally ? ally.actor.base(initiative.index) : roll(scene, rule.roll, actor, rule.label));
  combatant.score = actor.number(initiative);
  combatant.rollOffs = ally?.rollOffs ?? [];
}

/** Puts one combatant where its score belongs, leaving the others as they are, even where the GM has moved them. */
export function insert(scene: Scene, rule: Initiative, order: readonly Combatant[], one: Combatant): Combatant[] {
  const others = order.filter((other) => other !== one);
  const tied = [one, ...others.filter(({ score }) => score === one.score)].sort((a, b) => a.listed - b.listed);
  const ranked = settle(scene, rule, tied, 0);
  const beaten = ranked.slice(ranked.indexOf(one) + 1);
  const at = others.findIndex((other) => other.score < one.score || beaten.includes(other));
  return others.toSpliced(at < 0 ? others.length : at, 0, one);
}

function rank(scene: Scene, rule: Initiative, combatants: readonly Combatant[]): Combatant[] {
  return highestFirst(
    combatants,
    ({ score }) => score,
    (tied) => settle(scene, rule, tied, 0),
  );
}

/** Breaks a tie by the game's tie-breaks from `depth` on. A roll-off is kept, so that it holds in every round. */
function settle(scene: Scene, rule: Initiative, tied: readonly Combatant[], depth: number): readonly Combatant[] {
  const { ties } = rule;
  const tie = ties[Math.min(depth, ties.length - 1)];
  const spent = depth >= ties.length + (tie?.rolled ? ROLL_OFFS : 0);
  if (tied.length < 2 || !tie || spent) return tied;
  const rolled = ties.slice(0, depth).filter(({ rolled }) => rolled).length + Math.max(0, depth - ties.length);
  const key = (combatant: Combatant): number => {
    const { actor, rollOffs, gone } = combatant;
    if (gone) return -Infinity;
    if (!tie.rolled) return tie.formula.run(actor.newFrame());
    const result = rollOffs[rolled] ?? roll(scene, tie.formula, actor, "Tie-break");
    if (rolled >= rollOffs.length) combatant.rollOffs = [...rollOffs, result];
    return result;
  };
  return highestFirst(tied, key, (still) => settle(scene, rule, still, depth + 1));
}

/** Asks for each key once, in the order given. Those with equal keys go to `breakTie`, highest group first. */
function highestFirst(
  combatants: readonly Combatant[],
  key: (combatant: Combatant) => number,
  breakTie: (tied: readonly Combatant[]) => readonly Combatant[],
): Combatant[] {
  const keys = combatants.map(key);
  const levels = [...new Set(keys)].sort((a, b) => b - a);
  return levels.flatMap((level) => breakTie(combatants.filter((_, i) => keys[i] === level)));
}

function roll(scene: Scene, formula: Formula<number>, actor: Actor, label: string): number {
  const frame = new Frame(scene, actor, [actor]);
  scene.begin();
  return scene.notes ? (noteRoll(formula, frame, label, actor).value as number) : formula.run(frame);
}
