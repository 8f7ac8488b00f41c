import type { Fight } from "../../combat/fight.ts";
import type { Game } from "../../game/model/game.ts";
import { attacksOf } from "../tactics/attack.ts";
import { LAB_LIMITS } from "./trial.ts";

/**
 * The role whose absence kept a fight from finishing. Reactions and smart tactics can do harm without `attacks`, so that
 * role is blamed only where nobody `wasHurt`.
 */
export function missingRole({ roles, vocabulary }: Game, wasHurt: boolean): string | undefined {
  if (roles.out.formula?.node.kind === "constant") {
    const example = roles.health ? `out: ${roles.health.key} >= 10` : "health: life";
    return `The game does not say when someone is out of a fight. Say so under 'roles:', as in '${example}'.`;
  }
  if (roles.attacks.length > 0 || wasHurt) return undefined;
  const example = vocabulary.character.traits.actions.find(({ target }) => target)?.key ?? "attack";
  return `The game does not say which actions are attacks, so nobody makes one. List them under 'roles:', as in 'attacks: [${example}]'.`;
}

/** What is said of a fight between these combatants that reaches the last round. */
export function stalemateText(fight: Fight): string {
  const unarmed = fight.actors().every((actor) => attacksOf(actor, fight).length === 0);
  return `No side had won after the limit of ${LAB_LIMITS.rounds} rounds.${unarmed ? " Nobody has anything to attack with." : ""}`;
}
