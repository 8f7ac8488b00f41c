import { renderValue } from "../../../formula/explain/render.ts";
import { nameKey } from "../../../formula/suggest.ts";
import { type DataMap, isMap } from "../../../game/document/data.ts";
import { findTarget, targetPath } from "../../../game/load/sheet/targets.ts";
import type { Game } from "../../../game/model/game.ts";
import type { Field } from "../../../game/model/sheet/field.ts";
import type { Actor } from "../../../rules/state/actor.ts";
import type { Instance } from "../../../rules/state/instance.ts";
import { carryLosses } from "../../../rules/state/levels.ts";
import { loadActor } from "../../../rules/state/load.ts";
import { gameOf } from "../../rules/rules.ts";
import { isUnseen } from "../../scenes/sighting.ts";
import { FIXED } from "../../sheets/advance/access.ts";
import { applyAmount, fractionsIn, readAmount, refuseAmount } from "../../sheets/amounts.ts";
import { newFaults, readPartOfSheet } from "../../sheets/sheet-check.ts";
import { withEdits } from "../../sheets/stale-edits.ts";
import { withLoadedActors } from "../../state/loaded-actors.ts";
import { changesBetween, type Edit, type Path, patched, valueAt } from "../../state/patch.ts";
import { nameOf } from "../../state/state.ts";
import type { HandlerResult, Handlers, Transaction } from "../../transaction.ts";

const GM_ONLY = ["overrides", "creature", "fighting", "initiative", "history"];

export const SHEETS: Handlers<"actor.edit" | "actor.adjust" | "actor.override" | "actor.award"> = {
  "actor.edit"(transaction, { actor, edits, named }) {
    const game = gameOf(transaction.state.rules);
    const before = transaction.record(actor).data;
    const isThere = ({ path }: Edit): boolean =>
      thingAt(transaction.start.cache.actor(game, actor, before), path)?.name === named;
    if (named !== undefined && !edits.every(isThere)) return `${nameOf(transaction.record(actor))} no longer has that.`;
    const after = withEdits(game.vocabulary, before, edits);
    if (typeof after === "string") return after;
    const changes = changesBetween(before, after);
    if (changes.length === 0) return undefined;
    const barred = changes.find(({ path }) => !mayChange(transaction, path));
    if (barred) return barred.path[0] === "history" ? FIXED : "Only the GM can override a value.";
    return newFaults(game, before, after) ?? rewrite(transaction, actor, after) ?? newFraction(game, before, after);
  },

  "actor.adjust": (transaction, { actor: id, path, by, subtract = false, named }) =>
    withLoadedActors(transaction, (loaded) => {
      const actor = loaded.actor(id);
      const instance = thingAt(actor, path);
      if (named !== undefined && instance?.name !== named) return `${actor.name} no longer has that.`;
      const field = instance?.entityType.member(path.at(-1) ?? "");
      if (!instance || !field || !isStoredNumber(field)) return `${actor.name} has no such number to change.`;
      if (!mayChange(transaction, instance === actor ? [field.key] : path)) return "Only the GM can change that.";
      const amount = readAmount(loaded, by, subtract, actor);
      if (typeof amount === "string") return amount;
      const refusal = refuseAmount(instance, field, amount.by);
      if (refusal !== undefined && !amount.rolled) return refusal;
      if (refusal !== undefined) transaction.sayOf(id, `'s sheet stays as it was. ${refusal}`);
      else applyAmount(loaded, instance, field, amount.by);
      return undefined;
    }),

  "actor.override"(transaction, { actor, name, value }) {
    const game = gameOf(transaction.state.rules);
    const target = findTarget(name, game.vocabulary);
    if (typeof target === "string") return target;
    const path = ["overrides", targetPath(target)];
    const read = value === null ? {} : readPartOfSheet(game, { overrides: { [name]: value } });
    if (typeof read === "string") return read;
    const set = valueAt(read, path);
    const label = [target.entry ?? [], target.field.label].flat().join(" ");
    transaction.sayOf(
      actor,
      set === undefined || typeof set === "object"
        ? `: ${label} follows the rules again`
        : `: the GM sets ${label} to ${renderValue(set)}`,
    );
    const { data } = transaction.record(actor);
    // An earlier version of the game may have stored it under another name.
    const earlier = Object.keys(isMap(data.overrides) ? data.overrides : {}).flatMap((key) => {
      const other = findTarget(key, game.vocabulary);
      return typeof other !== "string" && targetPath(other) === targetPath(target) ? { path: ["overrides", key] } : [];
    });
    const edits = [...earlier, { path, value: set }];
    transaction.markTold(actor, ...edits);
    return rewrite(transaction, actor, patched(data, edits)) ?? newFraction(game, data, patched(data, edits));
  },

  "actor.award": (transaction, { actors: ids, field: name, amount: typed, subtract = false }) =>
    withLoadedActors(transaction, (loaded) => {
      const field = loaded.game.vocabulary.character.member(name);
      if (!field || !isStoredNumber(field)) return `This game has no “${name}” to award.`;
      if (ids.length === 0) return "Choose who gets it.";
      const isSeen = ids.some((id) => transaction.record(id).open && !isUnseen(transaction.state, id));
      const amount = readAmount(loaded, typed, subtract);
      if (typeof amount === "string") return amount;
      if (amount.rolled && !isSeen) transaction.address("gm", []);
      const actors = [...new Set(ids.map((id) => loaded.actor(id)))];
      const [refusal] = actors.flatMap((actor) => {
        const reason = refuseAmount(actor, field, amount.by);
        return reason === undefined ? [] : `${actors.length > 1 ? `${actor.name}: ` : ""}${reason}`;
      });
      if (refusal !== undefined && !amount.rolled) return refusal;
      transaction.marks.topic = "award";
      const award = `The GM awards ${field.label.toLowerCase()} ${renderValue(amount.by, true)}`;
      if (refusal !== undefined) transaction.sayToGm(`Nothing is awarded. ${refusal}`);
      else if (isSeen) transaction.say(award);
      else transaction.sayToGm(award);
      if (refusal === undefined) for (const actor of actors) applyAmount(loaded, actor, field, amount.by);
      return undefined;
    }),
};

/** Stores a sheet that was changed as data. Loading it shows that the rules can work it out. */
export function rewrite(transaction: Transaction, actor: string, data: DataMap): HandlerResult {
  const before = transaction.record(actor).data;
  transaction.set(["actors", actor, "data"], data);
  return withLoadedActors(transaction, (loaded) => {
    carryLosses(() => loadActor(loaded.game, actor, before), loaded.actor(actor));
    for (const instance of loaded.actor(actor).everything)
      for (const field of instance.entityType.fields) instance.get(field);
    return undefined;
  });
}

function mayChange({ isGm }: Transaction, [key = ""]: Path): boolean {
  return isGm || !GM_ONLY.includes(nameKey(key.trim()));
}

/** A fraction that was stored earlier is left alone, so that the sheet can still be edited. */
export function newFraction(game: Game, before: DataMap, after: DataMap): string | undefined {
  const fractions = fractionsIn(loadActor(game, "", after));
  const known = new Set(fractions.length > 0 ? fractionsIn(loadActor(game, "", before)) : []);
  return fractions.find((fraction) => !known.has(fraction));
}

/** The thing whose field a path leads to. */
function thingAt(actor: Actor, path: Path): Instance | undefined {
  const holder = path.slice(0, -1).join("/");
  return actor.everything.find((instance) => instance.path === holder);
}

function isStoredNumber({ kind, type }: Field): boolean {
  return kind === "track" || (kind === "field" && type.kind === "number");
}
