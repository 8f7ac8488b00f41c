import type { DataMap } from "../../game/document/data.ts";
import type { RunContext } from "../run-context.ts";
import type { Actor } from "./actor.ts";
import type { Instance } from "./instance.ts";
import { loadHeld, startedAt } from "./load.ts";

/** The effect ends at the start or end of a turn of `whose`, once `turns` more of those turns have begun. */
export type Clock = { readonly turns: number; readonly until: "start" | "end"; readonly whose: string };

/** One of the game's effects by name, or one made up on the spot, with `modifiers` as a game file would give them. */
export type EffectData = DataMap & { readonly name: string };

/** Starting an effect again replaces it, and makes it the latest. */
export function startEffect(context: RunContext, actor: Actor, data: EffectData): void {
  const { effects, startOrder } = actor.game.vocabulary.builtIn;
  const wasOut = context.notes !== undefined && actor.isOut;
  if (data.whose !== undefined) context.timed = true;
  endKept(context, actor, data.name);
  const effect = loadHeld(actor, effects, data.name, data);
  const others = actor.effects.filter(({ name }) => name !== effect.name);
  const latest = others.at(-1);
  effect.stored[startOrder.index] = latest && startedAt(latest) + 1;
  actor.set(effects, [...others, effect]);
  context.watcher?.effect(actor);
  context.notes?.push({ kind: "effect", actor: actor.id, name: effect.name, started: true });
  context.noteOut(actor, wasOut);
}

export function stopEffect(context: RunContext, actor: Actor, name: string): void {
  if (!actor.effects.some((effect) => effect.name === name)) return;
  const wasOut = context.notes !== undefined && actor.isOut;
  actor.set(
    actor.game.vocabulary.builtIn.effects,
    actor.effects.filter((effect) => effect.name !== name),
  );
  context.notes?.push({ kind: "effect", actor: actor.id, name, started: false });
  context.noteOut(actor, wasOut);
  endKept(context, actor, name);
}

/** Ends the effects, on anyone, that last only while an actor has this one. */
function endKept(context: RunContext, actor: Actor, name: string): void {
  const { anchors, builtIn } = actor.game.vocabulary;
  if (!anchors.has(name)) return;
  for (const bearer of new Set([actor, ...context.surroundings.actors(), ...(actor.company?.everyone() ?? [])])) {
    for (const effect of bearer.effects) {
      const isKept = effect.get(builtIn.keptBy) === actor.id && effect.get(builtIn.keptWhile) === name;
      if (isKept) stopEffect(context, bearer, effect.name);
    }
  }
}

/** An effect without a clock lasts until something stops it. */
export function clockOf(effect: Instance): Clock | undefined {
  const { turns, until, whose } = effect.owner.game.vocabulary.builtIn;
  const id = effect.get(whose) as string;
  return id === ""
    ? undefined
    : { turns: effect.number(turns), until: effect.get(until) === "end" ? "end" : "start", whose: id };
}

/** Ends the effects that are counted in turns, as when much more time than that has passed. */
export function stopTimedEffects(context: RunContext, actor: Actor): void {
  for (const effect of actor.effects) if (clockOf(effect)) stopEffect(context, actor, effect.name);
}

/** Moves on the clocks of one actor's effects, as a turn of `whose` starts or ends. */
export function tickEffects(context: RunContext, actor: Actor, whose: string, moment: Clock["until"]): void {
  for (const effect of actor.effects) {
    const clock = clockOf(effect);
    if (clock?.whose !== whose) continue;
    const turns = moment === "start" ? clock.turns - 1 : clock.turns;
    if (turns < 0 || (turns === 0 && clock.until === moment)) stopEffect(context, actor, effect.name);
    else if (moment === "start") effect.set(actor.game.vocabulary.builtIn.turns, turns);
  }
}
