import type { DataMap } from "../game/data.ts";
import type { Actor } from "./actor.ts";
import { loadHeld, startedAt } from "./load.ts";
import type { Scene } from "./scene.ts";
import type { Thing } from "./thing.ts";

/** The effect ends at the start or end of a turn of `whose`, once `turns` more of those turns have begun. */
export type Clock = { readonly turns: number; readonly until: "start" | "end"; readonly whose: string };

/** One of the game's effects by name, or one made up on the spot, with `modifiers` as a game file would give them. */
export type EffectData = DataMap & { readonly name: string };

/** Starting an effect again replaces it, and makes it the latest. */
export function startEffect(scene: Scene, actor: Actor, data: EffectData): void {
  const { effects, startOrder } = actor.game.vocabulary.builtIn;
  const wasOut = scene.notes !== undefined && actor.isOut;
  if (data.whose !== undefined) scene.timed = true;
  const effect = loadHeld(actor, effects, data.name, data);
  const others = actor.effects.filter(({ name }) => name !== effect.name);
  const latest = others.at(-1);
  effect.stored[startOrder.index] = latest && startedAt(latest) + 1;
  actor.set(effects, [...others, effect]);
  scene.watcher?.effect(actor);
  scene.notes?.push({ kind: "effect", actor: actor.id, name: effect.name, started: true });
  scene.noteOut(actor, wasOut);
}

export function stopEffect(scene: Scene, actor: Actor, name: string): void {
  if (!actor.effects.some((effect) => effect.name === name)) return;
  const wasOut = scene.notes !== undefined && actor.isOut;
  actor.set(
    actor.game.vocabulary.builtIn.effects,
    actor.effects.filter((effect) => effect.name !== name),
  );
  scene.notes?.push({ kind: "effect", actor: actor.id, name, started: false });
  scene.noteOut(actor, wasOut);
}

/** An effect without a clock lasts until something stops it. */
export function clockOf(effect: Thing): Clock | undefined {
  const { turns, until, whose } = effect.owner.game.vocabulary.builtIn;
  const id = effect.get(whose) as string;
  return id === ""
    ? undefined
    : { turns: effect.number(turns), until: effect.get(until) === "end" ? "end" : "start", whose: id };
}

/** Ends the effects that are counted in turns, as when much more time than that has passed. */
export function stopTimedEffects(scene: Scene, actor: Actor): void {
  for (const effect of actor.effects) if (clockOf(effect)) stopEffect(scene, actor, effect.name);
}

/** Moves on the clocks of one actor's effects, as a turn of `whose` starts or ends. */
export function tickEffects(scene: Scene, actor: Actor, whose: string, moment: Clock["until"]): void {
  for (const effect of actor.effects) {
    const clock = clockOf(effect);
    if (clock?.whose !== whose) continue;
    const turns = moment === "start" ? clock.turns - 1 : clock.turns;
    if (turns < 0 || (turns === 0 && clock.until === moment)) stopEffect(scene, actor, effect.name);
    else if (moment === "start") effect.set(actor.game.vocabulary.builtIn.turns, turns);
  }
}
