// The rolls that a check stands for, each ready to be solved for an actor whose numbers keep changing.

import { holdingFields, wares } from "../../character/gear.ts";
import { isWeapon } from "../../character/random/outfit.ts";
import type { Value } from "../../formula/value.ts";
import type { Check, CheckRule } from "../../game/model/play/check.ts";
import { allSteps } from "../../game/model/play/step.ts";
import { shown } from "../../rulebook/format.ts";
import { checkPrompts } from "../../rules/checks/check.ts";
import type { InputPrompt } from "../../rules/checks/inputs.ts";
import type { Preview } from "../../rules/checks/preview.ts";
import { previewAction, previewCheck } from "../../rules/checks/preview.ts";
import type { Actor } from "../../rules/state/actor.ts";
import type { Instance } from "../../rules/state/instance.ts";
import { loadActor } from "../../rules/state/load.ts";
import { peace } from "../../rules/surroundings.ts";
import type { Audit } from "../audit.ts";
import { allOf } from "../words.ts";
import { isModifier, scriptOf } from "./reckon-steps.ts";

/** A roll that the actor can be asked to make. */
export interface Roll {
  readonly check: CheckRule;
  /** The entry that it is made with, if one is picked. */
  readonly entry: Instance | undefined;
  /** How it is made, in words. */
  readonly setting: string;
  /** The least and the greatest chance that the roller's own choices allow. */
  chance(): readonly [least: number, most: number] | undefined;
}

/** Whether its defaults make a real roll. A target with no default, or a skill that is typed in, is known only in play. */
export function isSelfContained(check: Check): boolean {
  const open = check.inputs.filter(
    ({ type, cursor, presets }) => type.kind === "number" && !cursor.get("default").present && presets.length === 0,
  );
  const needsOthers = check.inputs.some(({ relation, of, optional }) => !optional && (relation || of?.kind === "list"));
  const isPassed = check.hidden && check.inputs.length > 0;
  return (
    !check.sheet &&
    !needsOthers &&
    !isPassed &&
    open.every((input) => isModifier(input, scriptOf(check)) || input.max !== undefined)
  );
}

export function rollsOf(check: Check, actor: Actor): Roll[] {
  const slot = check.inputs.findIndex(({ of }) => of?.kind === "group");
  const prompts = checkPrompts({ check, actor, inputs: [] });
  const entries = prompts.find(({ input }) => input === check.inputs[slot])?.choices ?? [undefined];
  const setting = prompts
    .filter(({ input, value }) => input.gm && typeof value === "number" && value !== 0)
    .map(({ input, value }) => `${input.label.toLowerCase()} ${shown(value as number)}`);
  return entries.map((entry) => ({
    check,
    entry,
    setting: setting.length > 0 ? ` at its usual ${allOf(setting)}` : "",
    chance() {
      const inputs = check.inputs.map((_, index) => (index === slot ? entry : undefined));
      const plain = successOf(previewCheck({ check, actor, inputs, force: true }));
      if (plain !== 0) return plain === undefined ? undefined : [plain, plain];
      const asked = checkPrompts({ check, actor, inputs });
      const keen = check.inputs.map((input, index) => utmost(asked.find((it) => it.input === input)) ?? inputs[index]);
      const isSame = keen.every((value, index) => value === inputs[index]);
      return [0, isSame ? 0 : (successOf(previewCheck({ check, actor, inputs: keen, force: true })) ?? 0)];
    },
  }));
}

/** The most that a player can put into an input, such as points to spend or a push. */
function utmost(prompt: InputPrompt | undefined): Value | undefined {
  if (!prompt || prompt.input.gm || prompt.input.cursor.get("default").present) return undefined;
  return prompt.input.type.kind === "flag" ? true : prompt.max;
}

/** For a check that gets its numbers from an attack: that attack with the first weapon, against the game's own cast. */
export function attacksWith(audit: Audit, check: Check, actor: Actor): Roll[] {
  const { game } = audit;
  const action = game.roles.attacks.find(
    ({ routine }) => allSteps(routine.steps).find((step) => step.kind === "check")?.rule.key === check.key,
  );
  const offer = actor.offers.find((each) => each.action === action);
  if (!action?.target || !offer) return [];
  const cast = [...game.characters, ...game.creatures].slice(0, 3).map(({ data }) => data);
  const targets = (cast.length > 0 ? cast : audit.characters(3)).map((data) => loadActor(game, "target", data));
  const weapon = [...actor.everything, ...holdingFields(actor).flatMap((field) => wares(actor, field))].find(
    (thing) => thing.entityType.kind === "list" && isWeapon(thing),
  );
  const chance = (): [number, number] | undefined => {
    const all = targets.map((target) => {
      const inputs = action.inputs.map((input) =>
        input === action.target ? target : input.of && input.of === weapon?.entityType ? weapon : undefined,
      );
      return successOf(previewAction(peace([actor, target]), { offer, inputs, distance: 1, force: true }));
    });
    const known = all.filter((each) => each !== undefined);
    return known.length > 0 ? [Math.min(...known), Math.max(...known)] : undefined;
  };
  return [
    {
      check,
      entry: undefined,
      setting: ` in “${action.label}” against ${cast.length > 0 ? allOf(targets.map(({ name }) => name)) : "other legal characters"}`,
      chance,
    },
  ];
}

function successOf({ odds }: Preview): number | undefined {
  return typeof odds === "object" ? odds.success : undefined;
}
