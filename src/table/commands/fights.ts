import type { Combatant } from "../../combat/combatant.ts";
import { Fight } from "../../combat/fight.ts";
import { move } from "../../combat/movement.ts";
import type { Command, CommandOf } from "../command.ts";
import { enlist, type Joiner } from "../creatures.ts";
import type { Draft, Handlers, Outcome } from "../draft.ts";
import { lookOf } from "../look.ts";
import { isSame } from "../patch.ts";
import { onFightsSides } from "../sides.ts";
import { type Stage, staged } from "../stage.ts";
import { find } from "../state.ts";
import { moveToken, NO_ENCOUNTER, offMap, setMap } from "./map.ts";

const NO_FIGHT = "There is no fight going on.";

export const FIGHTS: Handlers<Extract<Command["type"], `fight.${string}`>> = {
  "fight.start"(draft, command) {
    if (draft.state.fight) return "A fight is going on already. End it first, or add these to it.";
    const map = command.map ?? find(draft.state.encounters, command.encounter ?? "")?.map;
    if (map && command.placed !== false) setMap(draft, map, !isSame(map, draft.state.map));
    const placed = command.placed ?? draft.state.map !== null;
    if (placed && !draft.state.map) return "There is no map to fight on.";
    draft.say("A fight begins");
    clearTheFallen(draft, command);
    const joiners = gather(draft, command);
    if (typeof joiners === "string") return joiners;
    return staged(draft, (stage) => {
      const fight = new Fight(stage.game, stage.scene, placed);
      stage.fight = fight;
      join(stage, fight, joiners);
      fight.start();
      return undefined;
    });
  },

  "fight.join"(draft, command) {
    if (!draft.state.fight) return NO_FIGHT;
    const joiners = gather(draft, command);
    if (typeof joiners === "string") return joiners;
    return staged(draft, (stage) => {
      if (stage.fight) join(stage, stage.fight, joiners);
      if (stage.notes.length === 0) draft.sayToGm("The sides are changed");
      return undefined;
    });
  },

  "fight.leave": (draft, { actor }) =>
    fighting(draft, actor, (fight, combatant) => void fight.leave(combatant, "leave")),

  "fight.flee": (draft, { actor }) =>
    fighting(draft, actor, (fight, combatant) => {
      const unable = combatant.standing ? undefined : `${combatant.actor.name} is out of action.`;
      const refusal = draft.isGm ? undefined : (fight.refuseTurn(combatant.actor) ?? unable);
      if (refusal === undefined) fight.leave(combatant, "flee");
      return refusal;
    }),

  "fight.next": (draft, { actor, round }) =>
    fighting(draft, actor, (fight, combatant) => {
      if (round !== undefined && round !== fight.round) return "That turn has ended already.";
      const refusal = fight.active || !draft.isGm ? fight.refuseTurn(combatant.actor) : undefined;
      if (refusal === undefined) fight.endTurn();
      return refusal;
    }),

  "fight.wait": (draft, { actor }) =>
    fighting(draft, actor, (fight, combatant, stage) => {
      const others = fight.order.filter((it) => it !== combatant && !stage.isHidden(it.actor));
      const next = others.find(({ turn, standing }) => turn !== "done" && standing);
      return fight.refuseTurn(combatant.actor) ?? (next ? fight.wait(next) : "Nobody else is still to act this round.");
    }),

  "fight.reorder": (draft, { actor, before }) =>
    fighting(draft, actor, (fight, combatant, stage) => {
      fight.reorder(combatant, before === null ? undefined : fight.find(stage.actor(before)));
      draft.sayToGm({ actor }, " is moved in the turn order");
      return undefined;
    }),

  "fight.score": (draft, { actor: id, score }) =>
    fighting(draft, id, (_, { actor }, { scene, game }) => {
      scene.set(actor, game.vocabulary.builtIn.initiative, score, actor);
      return undefined;
    }),

  "fight.move"(draft, { actor, to }) {
    const { fight } = draft.state;
    const isFighting = fight && find(fight.combatants, actor)?.gone === false;
    if (typeof to !== "number" && !(isFighting && fight.placed)) return moveToken(draft, actor, to);
    return fighting(draft, actor, (live, combatant, stage) =>
      draft.attempt((force) => {
        const astray = force || typeof to === "number" ? undefined : offMap(draft, to);
        return astray ?? move(live, combatant, to, force || stage.isHidden(combatant.actor));
      }),
    );
  },

  "fight.end": (draft) => staged(draft, (stage) => (stage.fight ? void stage.endFight() : NO_FIGHT)),
};

function fighting(draft: Draft, id: string, work: (fight: Fight, it: Combatant, stage: Stage) => Outcome): Outcome {
  return staged(draft, (stage) => {
    const { fight } = stage;
    if (!fight) return NO_FIGHT;
    const combatant = fight.find(stage.actor(id));
    const isIn = combatant && (!combatant.gone || combatant === fight.active);
    return isIn ? work(fight, combatant, stage) : `${stage.actor(id).name} is not in the fight.`;
  });
}

type Gathering = CommandOf<"fight.start" | "fight.join">;

function gather(draft: Draft, { groups, encounter }: Gathering): Joiner[] | string {
  const prepared = encounter === undefined ? [] : find(draft.state.encounters, encounter)?.groups;
  if (!prepared) return NO_ENCOUNTER;
  const present = prepared.filter(({ who }) => !("actor" in who) || find(draft.state.actors, who.actor));
  if (groups.length + present.length === 0) return "Choose who fights.";
  return enlist(draft, [...groups, ...(draft.state.fight ? onFightsSides(draft.state, present) : present)]);
}

function join(stage: Stage, fight: Fight, joiners: readonly Joiner[]): void {
  for (const { id, side } of joiners) fight.join(stage.actor(id), side, stage.draft.record(id).place ?? undefined);
}

/** Creatures that fell in an earlier fight have had their chance to be searched. */
function clearTheFallen(draft: Draft, { groups }: Gathering): void {
  const { actors, rules, calls } = draft.state;
  const wanted = new Set([
    ...groups.map(({ who }) => ("actor" in who ? who.actor : undefined)),
    ...Object.values(calls).flatMap(({ waiting, opponent }) => [...Object.keys(waiting), opponent?.actor]),
  ]);
  for (const [id, { kind, seat, data }] of Object.entries(actors)) {
    if (kind !== "creature" || seat !== null || wanted.has(id) || lookOf(rules, id, data).condition !== "out") continue;
    draft.sayToGm({ actor: id }, ", who fell earlier, is cleared away");
    draft.set(["actors", id]);
  }
}
