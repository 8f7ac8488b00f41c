import { Frame } from "../../formula/run/frame.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import { isUnskilled } from "../../rules/checks/unskilled.ts";
import type { Actor } from "../../rules/state/actor.ts";
import { type Instance, NO_DICE } from "../../rules/state/instance.ts";
import { buyGear, heldNamed, holdingFields, returnGear, wareNamed, wares } from "../gear.ts";
import { brokenRules } from "../review.ts";
import type { Chance } from "./chance.ts";

/** How many things a random character takes from one list, besides a weapon. */
const EXTRAS = 4;

/** Whether the game's default check counts the character as skilled in an entry. */
export function isSkilled(entry: Instance): boolean {
  const { check } = entry.owner.game.roles;
  if (!check?.unskilled || check.inputs[0]?.of !== entry.entityType) return false;
  return !isUnskilled({ check, actor: entry.owner, inputs: [entry] });
}

/** Whether one of the game's plain attacks can be made with a thing. */
export function isWeapon(instance: Instance): boolean {
  const { owner, entityType } = instance;
  return owner.game.roles.attacks.some(({ inputs }) => {
    const input = inputs.find(({ of }) => of === entityType);
    if (!input) return false;
    const frame = new Frame(NO_DICE, owner, [owner]);
    for (const { index } of inputs) frame.locals[index] = index === input.index ? instance : null;
    return input.where?.run(frame) ?? true;
  });
}

/** The entry that a weapon names for the default check, or else the one that the plain attacks always roll. */
export function wieldedWith(weapon: Instance): Instance | undefined {
  const { owner } = weapon;
  const { check, attacks } = owner.game.roles;
  const group = check?.inputs[0]?.of;
  if (!group) return undefined;
  const field = weapon.entityType.fields.find(({ of, type }) => of === group && type.kind === "subject");
  if (field) return weapon.things(field)[0];
  const named = attacks
    .flatMap(({ routine }) => routine.steps)
    .flatMap((step) => (step.kind === "let" ? step.value : []))
    .find(({ node }) => node.kind === "field" && node.of.kind === "self" && node.type === group.type);
  return named?.run(owner.newFrame()) as Instance | undefined;
}

/** Buys a weapon, if possible one that the character is already skilled with. */
export function arm(actor: Actor, chance: Chance): Instance | undefined {
  const weapons = listsOf(actor).flatMap((field) =>
    wares(actor, field).flatMap((ware) => (isWeapon(ware) ? { field, ware } : [])),
  );
  const suits = ({ ware }: { ware: Instance }): number => {
    const skill = wieldedWith(ware);
    return skill
      ? 1000 * Number(isSkilled(skill)) + (skill.entityType.main ? skill.number(skill.entityType.main) : 0)
      : 0;
  };
  const best = chance.shuffled(weapons).sort((a, b) => suits(b) - suits(a));
  return best.find(({ field, ware }) => tryOn(field, ware))?.ware;
}

/** Buys a few other things, and among them one that changes the sheet for the better, such as armor. */
export function equip(actor: Actor, chance: Chance, isShop: (field: Field) => boolean): void {
  for (const field of listsOf(actor).filter(isShop)) {
    const names = chance.shuffled(wares(actor, field).flatMap((ware) => (isWeapon(ware) ? [] : ware.name)));
    const take = (name: string, helpful: boolean): boolean => {
      const ware = wareNamed(actor, field, name);
      return ware !== undefined && heldNamed(actor, field, name).length === 0 && tryOn(field, ware, helpful);
    };
    names.some((name) => take(name, true));
    let taken = 0;
    for (const name of names) if (taken < EXTRAS - 1 && take(name, false)) taken++;
  }
}

function listsOf(actor: Actor): Field[] {
  return holdingFields(actor).filter(({ type }) => type.kind === "list");
}

/** Keeps a purchase only if it breaks no rule and brings on no state, such as being weighed down. */
function tryOn(field: Field, ware: Instance, helpful?: boolean): boolean {
  const { owner } = ware;
  const before = conditionOf(owner);
  if (buyGear(field, ware) !== undefined) return false;
  const after = conditionOf(owner);
  const helps = after.modified > before.modified;
  if (after.state === before.state && (helpful === undefined || helps === helpful)) return true;
  returnGear(field, ware);
  return false;
}

function conditionOf(actor: Actor): { readonly state: string; readonly modified: number } {
  const flags = actor.entityType.fields.filter(({ kind, type }) => kind === "value" && type.kind === "flag");
  const broken = [true, false].map((warn) => brokenRules(actor, warn).length);
  let modified = 0;
  for (const instance of actor.everything) {
    for (const field of instance.entityType.fields) {
      if (actor.modifiers[field.target]) modified += instance.number(field) - (instance.base(field.index) as number);
    }
  }
  return { state: [...broken, ...flags.map((field) => actor.get(field))].join(), modified };
}
