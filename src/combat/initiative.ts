import { Frame } from "../formula/run/frame.ts";
import type { GameFormula } from "../game/model/formula.ts";
import { TIE_BREAK } from "../game/model/roles.ts";
import type { EntityType } from "../game/model/sheet/entity-type.ts";
import { deal, shuffleIfDue } from "../rules/random/decks.ts";
import type { RunContext } from "../rules/run-context.ts";
import type { Actor } from "../rules/state/actor.ts";
import { noteRoll } from "../rules/steps/steps.ts";
import type { Combatant } from "./combatant.ts";
import type { Fight } from "./fight.ts";
import type { Rolls, Tie } from "./turn-order.ts";

/** A fight's rolls for initiative, made by the rules and noted in the log. */
export function initiativeRolls({ context, game, combatants }: Fight): Rolls<Combatant> {
  const { initiative: rule, vocabulary } = game;
  const { initiative } = vocabulary.builtIn;
  return {
    rule,
    isPast,
    shuffle(): void {
      if (rule.deck && combatants[0]) shuffleIfDue(context, rule.deck, combatants[0].actor);
    },
    score({ actor, group }: Combatant, ally: Combatant | undefined): number {
      actor.set(
        initiative,
        ally ? ally.actor.base(initiative.index) : roll(context, rule.roll, actor, rule.label, rule.deck),
      );
      const { notes } = context;
      if (notes && !ally && group !== undefined && rule.by !== "side")
        notes.push({
          kind: "group",
          words: [{ actor: actor.id }, "’s group rolls initiative"],
          notes: notes.splice(-1),
        });
      return actor.number(initiative);
    },
    tieBreak: ({ actor }: Combatant, { formula, rolled }: Tie): number =>
      rolled ? roll(context, formula, actor, TIE_BREAK) : (actor.workOut(formula) as number),
  };
}

function roll(
  context: RunContext,
  formula: GameFormula<number>,
  actor: Actor,
  label: string,
  deck?: EntityType,
): number {
  context.begin();
  const frame = new Frame(context, actor, deck ? [actor, deal(context, deck, actor, 1)[0] ?? null] : [actor]);
  if (actor.game.initiative.isTurnless) return 0;
  return context.notes ? (noteRoll(formula, frame, label, actor).value as number) : formula.run(frame);
}

function isPast({ gone, actor }: Combatant): boolean {
  const { roles, vocabulary } = actor.game;
  return (
    gone ||
    (actor.isOut && !actor.get(roles.lingering) && actor.stored[vocabulary.builtIn.initiative.index] !== undefined)
  );
}
