import { renderValue } from "../../formula/render.ts";
import { nameKey } from "../../formula/suggest.ts";
import { type DataMap, isMap } from "../../game/data.ts";
import type { Field } from "../../game/field.ts";
import type { Game } from "../../game/game.ts";
import { findTarget, targetPath } from "../../game/targets.ts";
import type { Actor } from "../../rules/actor.ts";
import { carryLosses } from "../../rules/levels.ts";
import { loadActor } from "../../rules/load.ts";
import type { Thing } from "../../rules/thing.ts";
import { FIXED } from "../advance/access.ts";
import { applyAmount, fractionsIn, readAmount, refuseAmount } from "../amounts.ts";
import type { Draft, Handlers, Outcome } from "../draft.ts";
import { LIMITS } from "../limits.ts";
import { liveActor } from "../live.ts";
import { mergeText } from "../merge-text.ts";
import { changesBetween, type Edit, type Path, patched, valueAt } from "../patch.ts";
import { gameOf } from "../rules.ts";
import { newFaults, readPartOfSheet } from "../sheet-check.ts";
import { staged } from "../stage.ts";
import { withEdits } from "../stale-edits.ts";
import { nameOf } from "../state.ts";

const GM_ONLY = ["overrides", "creature", "fighting", "initiative", "history"];

export const SHEETS: Handlers<"actor.edit" | "actor.adjust" | "actor.override" | "actor.award" | "notes.edit"> = {
  "actor.edit"(draft, { actor, edits, named }) {
    const game = gameOf(draft.state.rules);
    const before = draft.record(actor).data;
    const isThere = ({ path }: Edit): boolean => thingAt(liveActor(game, actor, before), path)?.name === named;
    if (named !== undefined && !edits.every(isThere)) return `${nameOf(draft.record(actor))} no longer has that.`;
    const after = withEdits(game.vocabulary, before, edits);
    if (typeof after === "string") return after;
    const changes = changesBetween(before, after);
    if (changes.length === 0) return undefined;
    const barred = changes.find(({ path }) => !mayChange(draft, path));
    if (barred) return barred.path[0] === "history" ? FIXED : "Only the GM can override a value.";
    return newFaults(game, before, after) ?? rewrite(draft, actor, after) ?? newFraction(game, before, after);
  },

  "actor.adjust": (draft, { actor: id, path, by, subtract = false, named }) =>
    staged(draft, (stage) => {
      const actor = stage.actor(id);
      const thing = thingAt(actor, path);
      if (named !== undefined && thing?.name !== named) return `${actor.name} no longer has that.`;
      const field = thing?.shape.member(path.at(-1) ?? "");
      if (!thing || !field || !isStoredNumber(field)) return `${actor.name} has no such number to change.`;
      if (!mayChange(draft, thing === actor ? [field.key] : path)) return "Only the GM can change that.";
      const amount = readAmount(stage, by, subtract, actor);
      if (typeof amount === "string") return amount;
      const refusal = refuseAmount(thing, field, amount.by);
      if (refusal !== undefined && !amount.rolled) return refusal;
      if (refusal !== undefined) draft.sayOf(id, `'s sheet stays as it was. ${refusal}`);
      else applyAmount(stage, thing, field, amount.by);
      return undefined;
    }),

  "actor.override"(draft, { actor, name, value }) {
    const game = gameOf(draft.state.rules);
    const target = findTarget(name, game.vocabulary);
    if (typeof target === "string") return target;
    const path = ["overrides", targetPath(target)];
    const read = value === null ? {} : readPartOfSheet(game, { overrides: { [name]: value } });
    if (typeof read === "string") return read;
    const set = valueAt(read, path);
    const label = [target.entry ?? [], target.field.label].flat().join(" ");
    draft.sayOf(
      actor,
      set === undefined || typeof set === "object"
        ? `: ${label} follows the rules again`
        : `: the GM sets ${label} to ${renderValue(set)}`,
    );
    const { data } = draft.record(actor);
    // An earlier version of the game may have stored it under another name.
    const earlier = Object.keys(isMap(data.overrides) ? data.overrides : {}).flatMap((key) => {
      const other = findTarget(key, game.vocabulary);
      return typeof other !== "string" && targetPath(other) === targetPath(target) ? { path: ["overrides", key] } : [];
    });
    const edits = [...earlier, { path, value: set }];
    draft.markTold(actor, ...edits);
    return rewrite(draft, actor, patched(data, edits)) ?? newFraction(game, data, patched(data, edits));
  },

  "actor.award": (draft, { actors: ids, field: name, amount: typed, subtract = false }) =>
    staged(draft, (stage) => {
      const field = stage.game.vocabulary.character.member(name);
      if (!field || !isStoredNumber(field)) return `This game has no “${name}” to award.`;
      if (ids.length === 0) return "Choose who gets it.";
      const isSeen = ids.some((id) => draft.record(id).open && !draft.record(id).hidden);
      const amount = readAmount(stage, typed, subtract);
      if (typeof amount === "string") return amount;
      if (amount.rolled && !isSeen) draft.address("gm", []);
      const actors = [...new Set(ids.map((id) => stage.actor(id)))];
      const [refusal] = actors.flatMap((actor) => {
        const reason = refuseAmount(actor, field, amount.by);
        return reason === undefined ? [] : `${actors.length > 1 ? `${actor.name}: ` : ""}${reason}`;
      });
      if (refusal !== undefined && !amount.rolled) return refusal;
      const award = `The GM awards ${field.label.toLowerCase()} ${renderValue(amount.by, true)}`;
      if (refusal !== undefined) draft.sayToGm(`Nothing is awarded. ${refusal}`);
      else if (isSeen) draft.say(award);
      else draft.sayToGm(award);
      if (refusal === undefined) for (const actor of actors) applyAmount(stage, actor, field, amount.by);
      return undefined;
    }),

  "notes.edit"(draft, { text, from }) {
    const merged = mergeText(from, draft.state.gmNotes, text);
    if (merged.length > LIMITS.notes) return `The GM's notes are limited to ${LIMITS.notes} characters.`;
    draft.set(["gmNotes"], merged);
    return undefined;
  },
};

/** Stores a sheet that was changed as data. Loading it shows that the rules can work it out. */
export function rewrite(draft: Draft, actor: string, data: DataMap): Outcome {
  const before = draft.record(actor).data;
  draft.set(["actors", actor, "data"], data);
  return staged(draft, (stage) => {
    carryLosses(() => loadActor(stage.game, actor, before), stage.actor(actor));
    for (const thing of stage.actor(actor).everything) for (const field of thing.shape.fields) thing.get(field);
    return undefined;
  });
}

function mayChange({ isGm }: Draft, [key = ""]: Path): boolean {
  return isGm || !GM_ONLY.includes(nameKey(key.trim()));
}

/** A fraction that was stored earlier is left alone, so that the sheet can still be edited. */
export function newFraction(game: Game, before: DataMap, after: DataMap): string | undefined {
  const fractions = fractionsIn(loadActor(game, "", after));
  const known = new Set(fractions.length > 0 ? fractionsIn(loadActor(game, "", before)) : []);
  return fractions.find((fraction) => !known.has(fraction));
}

/** The thing whose field a path leads to. */
function thingAt(actor: Actor, path: Path): Thing | undefined {
  const holder = path.slice(0, -1).join("/");
  return actor.everything.find((thing) => thing.path === holder);
}

function isStoredNumber({ kind, type }: Field): boolean {
  return kind === "track" || (kind === "field" && type.kind === "number");
}
