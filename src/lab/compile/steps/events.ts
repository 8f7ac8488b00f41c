/** Events and reactions. This is `rules/steps/reactions.ts`, compiled. */

import { LIMITS } from "../../../game/limits.ts";
import type { GameEvent, Reaction } from "../../../game/model/play/event.ts";
import type { EntityType } from "../../../game/model/sheet/entity-type.ts";
import { WORK } from "../../machine/machine.ts";
import { type Code, constant, flag, js, NO, not, YES } from "../code.ts";
import { optional } from "../formulas/formula.ts";
import { compared } from "../operators.ts";
import { type Scope, scopeOf, THING } from "../scope.ts";
import { isActive, piecesOf } from "../state/reading.ts";
import { reactionsTo, resetsBy } from "../state/rosters.ts";
import { isOut } from "../state/standing.ts";
import { write } from "../state/writing.ts";
import type { Callable, Unit } from "../unit.ts";
import { judged } from "./choices.ts";
import { canPay, pay } from "./costs.ts";
import { stacksOf } from "./holding.ts";
import { steps } from "./steps.ts";

export function raiseOn({ unit, out }: Scope, event: GameEvent, actor: Code, inputs: readonly Code[]): void {
  if (!isHeeded(unit, event)) return;
  const given = inputs.map((input, at) => unit.fitted(out, event.inputs[at], input));
  out.line(eventOf(unit, event).call(actor, ...given));
}

/** Whether anything here responds to an event. */
export function isHeeded(unit: Unit, event: GameEvent): boolean {
  return resetsBy(unit, event).cases.length + reactionsTo(unit, event).cases.length > 0;
}

/** It takes the actor, and then the event's inputs. */
export function eventOf(unit: Unit, event: GameEvent): Callable {
  const ranges = event.inputs.map((input) => unit.rangeOf(input));
  return unit.define("event", event, [THING, ...ranges], (out, actor, ...inputs) => {
    const scope = scopeOf(unit, out, actor);
    resetTracksOf(scope, event);
    reactionsTo(unit, event).each(scope, actor, (reaction, source, type) => {
      const react = unit.define("reaction", reaction, [THING, THING, ...ranges], (inner, self, ...locals) => {
        const reacting = scopeOf(unit, inner, self, ...locals);
        inner.when(isActive(reacting, type, locals[0] as Code), () => forEachPiece(reacting, reaction, type));
        return undefined;
      });
      out.line(react.call(actor, source, ...inputs));
    });
    return undefined;
  });
}

export function resetTracksOf(scope: Scope, event: GameEvent): void {
  resetsBy(scope.unit, event).each(scope, scope.self, (track, thing) => write(scope, track, thing, undefined));
}

/** The pieces of a stack share one state. Each reacts from where the stack stood, so one use wears it once. */
function forEachPiece(scope: Scope, reaction: Reaction, type: EntityType): void {
  const { unit, out } = scope;
  const source = scope.locals.get(0) as Code;
  const pieces = out.hold(piecesOf(scope, type, source));
  if (pieces.value === 1) {
    out.when(isTriggered(scope, reaction), () => react(scope, reaction));
    return;
  }
  const stack = unit.helper(stacksOf(unit, type));
  const [before, after] = [out.variable(NO), out.variable(NO)];
  const onePiece = (done: Code): void => {
    out.charge(WORK.step);
    out.when(before, () => out.line(js`${after}=${stack}.exchange(${scope.self},${source},${before})`));
    out.when(not(isTriggered(scope, reaction)), () => {
      out.when(after, () => out.line(js`${stack}.exchange(${scope.self},${source},${after})`));
      out.line(js`break`);
    });
    out.when(flag(js`${before}===0&&${pieces}-${done}>1`), () => out.line(js`${before}=${stack}.stateOf(${source})`));
    react(scope, reaction);
  };
  out.count(NO, pieces, (done) => out.metered(() => onePiece(done)));
}

function isTriggered(scope: Scope, { when, costs, ask }: Reaction): Code {
  const { out, self } = scope;
  const isWanted = (): Code => {
    const usual = out.hold(optional(scope, ask?.default, YES));
    const answer = judged(scope, self, constant(2));
    return out.choose(
      compared(answer, "<", NO),
      () => usual,
      () => answer,
    );
  };
  return out.all(
    () => optional(scope, when, YES),
    () => canPay(scope, costs),
    () => (ask ? out.all(() => not(isOut(scope, self)), isWanted) : YES),
  );
}

function react(scope: Scope, { costs, routine }: Reaction): void {
  const { out } = scope;
  out.giveUpIf(flag(js`++machine.depth>${LIMITS.reactionDepth}`));
  pay(scope, costs);
  steps(scope, routine.steps);
  out.line(js`machine.depth--`);
}
