import { add } from "../../formula/arithmetic.ts";
import { renderValue } from "../../formula/render.ts";
import { labelOf } from "../../game/about.ts";
import { type Data, type DataMap, isMap } from "../../game/data.ts";
import { findTarget, targetPath } from "../../game/targets.ts";
import { labelFor } from "../../rules/working.ts";
import type { Draft, Handlers, Outcome } from "../draft.ts";
import { type Change, changesBetween, type Path, patched, valueAt } from "../patch.ts";
import { gameOf } from "../rules.ts";
import { newFaults, readPartOfSheet } from "../sheet-check.ts";
import { staged } from "../stage.ts";

const GM_ONLY = ["overrides", "creature", "fighting", "initiative"];
const CHANGES_TOLD = 6;
const LONGEST_TOLD = 30;

export const SHEETS: Handlers<"actor.edit" | "actor.adjust" | "actor.override" | "actor.award"> = {
  "actor.edit"(draft, { actor, edits }) {
    const before = draft.record(actor).data;
    const after = patched(before, edits);
    const changes = changesBetween(before, after);
    if (changes.length === 0) return undefined;
    if (!changes.every(({ path }) => mayChange(draft, path))) return "Only the GM can override a value.";
    const told = changes.filter(({ path }) => path[0] !== "history").map((change) => changeText(change, before, after));
    const more = told.length > CHANGES_TOLD ? `, and ${told.length - CHANGES_TOLD} more` : "";
    draft.sayOf(
      actor,
      `'s sheet is edited${told.length > 0 ? ": " : ""}${told.slice(0, CHANGES_TOLD).join(", ")}${more}`,
    );
    return newFaults(gameOf(draft.state.rules), before, after) ?? rewrite(draft, actor, after);
  },

  "actor.adjust": (draft, { actor: id, path, by }) =>
    staged(draft, (stage) => {
      const actor = stage.actor(id);
      const thing = actor.everything.find((it) => it.path === path.slice(0, -1).join("/"));
      const field = thing?.shape.member(path.at(-1) ?? "");
      const isStored = field && (field.kind === "track" || (field.kind === "field" && field.type.kind === "number"));
      if (!thing || !isStored) return `${actor.name} has no such number to change.`;
      if (!mayChange(draft, thing === actor ? [field.key] : path)) return "Only the GM can change that.";
      const from = Number(thing.base(field.index));
      const to = add(from, by);
      const isTooLow = field.kind === "field" && field.min && to < thing.number(field.min);
      if (isTooLow && by < 0) return `${labelFor(thing, field)} cannot go that low.`;
      stage.scene.set(thing, field, to, actor);
      const now = thing.base(field.index);
      if (stage.notes.length === 0 && now !== from) draft.sayOf(id, `: ${labelFor(thing, field)} ${from} → ${now}`);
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
      set === undefined ? `: ${label} follows the rules again` : `: the GM sets ${label} to ${dataText(set)}`,
    );
    const { data } = draft.record(actor);
    // An earlier version of the game may have stored it under another name.
    const earlier = Object.keys(isMap(data.overrides) ? data.overrides : {}).flatMap((key) => {
      const other = findTarget(key, game.vocabulary);
      return typeof other !== "string" && targetPath(other) === targetPath(target) ? { path: ["overrides", key] } : [];
    });
    return rewrite(draft, actor, patched(data, [...earlier, { path, value: set }]));
  },

  "actor.award": (draft, { actors, field: name, amount }) =>
    staged(draft, (stage) => {
      const field = stage.game.vocabulary.character.member(name);
      const isStored = field && (field.kind === "track" || field.kind === "field") && field.type.kind === "number";
      if (!isStored) return `This game has no “${name}” to award.`;
      if (actors.length === 0) return "Choose who gets it.";
      const award = `The GM awards ${field.label.toLowerCase()} ${renderValue(amount, true)}`;
      if (actors.some((id) => draft.record(id).open && !draft.record(id).hidden)) draft.say(award);
      else draft.sayToGm(award);
      for (const actor of new Set(actors.map((id) => stage.actor(id)))) {
        const least = field.min ? actor.number(field.min) : -Infinity;
        stage.scene.set(actor, field, Math.max(least, add(Number(actor.base(field.index)), amount)), actor);
      }
      return undefined;
    }),
};

/** Stores a sheet that was changed as data. Loading it shows that the rules can work it out. */
export function rewrite(draft: Draft, actor: string, data: DataMap): Outcome {
  draft.set(["actors", actor, "data"], data);
  return staged(draft, (stage) => {
    for (const thing of stage.actor(actor).everything) for (const field of thing.shape.fields) thing.get(field);
    return undefined;
  });
}

function mayChange({ isGm }: Draft, [key = ""]: Path): boolean {
  return isGm || !GM_ONLY.includes(key.trim().toLowerCase());
}

/** A held thing goes by its name, not its id. */
function changeText({ path, before, value }: Change, old: DataMap, next: DataMap): string {
  const steps = path.map((key, depth) => {
    const [name] = [next, old].flatMap((data) => valueAt(data, [...path.slice(0, depth + 1), "name"]) ?? []);
    return typeof name === "string" && depth > 0 ? name : key;
  });
  const label = labelOf(steps.slice(steps.length > 1 ? 1 : 0).join(" "));
  const [from, to] = [dataText(before), dataText(value)];
  if (value === undefined) return `${label} removed`;
  return to === "" ? label : `${label} ${from && `${from} → `}${to}`;
}

/** Long text, such as a player's notes, is not repeated in the log. */
function dataText(data: Data | undefined): string {
  if (isMap(data)) {
    const parts = Object.entries(data).map(([key, part]) => [key, dataText(part)].join(" ").trim());
    return parts.join(" ").length > LONGEST_TOLD || Object.values(data).some(isMap) ? "" : parts.join(", ");
  }
  if (data === undefined || typeof data === "object") return "";
  return String(data).length > LONGEST_TOLD ? "" : renderValue(data);
}
