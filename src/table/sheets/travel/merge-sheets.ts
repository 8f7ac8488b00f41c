import { quantityOf } from "../../../character/gear.ts";
import { add } from "../../../formula/run/arithmetic.ts";
import type { Data, DataMap } from "../../../game/document/data.ts";
import { isMap, own } from "../../../game/document/data.ts";
import { labelOf } from "../../../game/model/about.ts";
import type { Game } from "../../../game/model/game.ts";
import type { EntityType } from "../../../game/model/sheet/entity-type.ts";
import type { Field } from "../../../game/model/sheet/field.ts";
import type { Instance } from "../../../rules/state/instance.ts";
import { carryLosses } from "../../../rules/state/levels.ts";
import { loadActor } from "../../../rules/state/load.ts";
import { saveActor } from "../../../rules/state/save.ts";
import type { Edit, Path } from "../../state/patch.ts";
import { isSame, patched } from "../../state/patch.ts";
import { isFreeText } from "../advance/access.ts";
import { mergeText } from "../merge-text.ts";

export interface Merged {
  readonly data: DataMap;
  /** What the GM should know: where both sides changed one thing, and where they spent more than there was. */
  readonly clashes: readonly string[];
}

/** One version of the character, or of an entry or a thing of theirs. */
interface Version {
  readonly data: DataMap;
  readonly instance: Instance;
}

/** As it left, as it is at the table, and as it was brought back. */
type Versions = readonly [base: Version, here: Version, brought: Version];

/** These belong to the table, or are the GM's to set there. */
const THE_TABLES = ["creature", "fighting", "initiative", "sheet"];

/** Makes the changes from `base` to `brought` on the table's sheet, and keeps what has happened to that meanwhile. */
export function mergeSheets(game: Game, base: DataMap, here: DataMap, brought: DataMap): Merged {
  const versionOf = (data: DataMap): Version => ({ data, instance: loadActor(game, "", data) });
  const merge = new Merge();
  merge.instance([versionOf(base), versionOf(here), versionOf(brought)], []);
  // Levels are counted from the table's maximums, and then move with whatever else has changed.
  const leveled = patched(here, merge.levels);
  const actor = loadActor(game, "", patched(leveled, merge.edits));
  carryLosses(() => loadActor(game, "", leveled), actor);
  return { data: saveActor(actor), clashes: merge.clashes };
}

class Merge {
  readonly edits: Edit[] = [];
  readonly levels: Edit[] = [];
  readonly clashes: string[] = [];

  instance(versions: Versions, path: Path): void {
    const [base, here, brought] = versions;
    const { entityType, owner } = here.instance;
    for (const key of new Set([...Object.keys(base.data), ...Object.keys(brought.data)])) {
      const field = entityType.member(key);
      const isTheTables = (here.instance === owner && THE_TABLES.includes(key)) || field?.link || field?.of?.deck;
      if (isTheTables || isSame(own(base.data, key), own(brought.data, key))) continue;
      const at = [...path, key];
      if (field?.kind === "inner" && field.of?.kind === "group") this.entries(versions, field.of, at);
      else if (field?.holds && field.type.kind === "list") this.holdings(versions, field, at);
      else if (field && isAmount(field)) this.amount(versions, field, at);
      else this.value(versions, field, key, at);
    }
  }

  private entries(versions: Versions, group: EntityType, path: Path): void {
    const [was, now, wanted] = versions.map(({ data }) => partOf(data, group.key));
    for (const name of new Set([...Object.keys(was ?? {}), ...Object.keys(wanted ?? {})])) {
      const [base, here, brought] = versions.map(({ data, instance }) => {
        const entry = instance.owner.find(group, name);
        return entry && { instance: entry, data: partOf(partOf(data, group.key), name) };
      });
      if (base && here && brought) this.instance([base, here, brought], [...path, name]);
      else
        this.whole(
          name,
          [was, now, wanted].map((it) => own(it ?? {}, name)),
          [...path, name],
        );
    }
  }

  /** A file numbers its things afresh, so they are matched by name. */
  private holdings(versions: Versions, field: Field, path: Path): void {
    const [base, here, brought] = [
      thingsOf(versions[0], field),
      thingsOf(versions[1], field),
      thingsOf(versions[2], field),
    ];
    let lastId = Math.max(0, ...[...here.values()].map(({ instance }) => Number(instance.id) || 0));
    for (const [key, wanted] of brought) {
      const [was, now] = [base.get(key), here.get(key)];
      if (was && now) this.instance([was, now, wanted], [...path, now.instance.id]);
      else if (was && !isSame(was.data, wanted.data))
        this.clashes.push(`${wanted.instance.name} changed on the copy, but is gone here, and stays gone.`);
      // Two swords that were bought in two places are two swords, but a spell that was learned in both is one.
      else if (!was && !wanted.instance.innate && (!now || field.of?.carried))
        this.edits.push({ path: [...path, String(++lastId)], value: wanted.data });
    }
    for (const [key, was] of base) {
      const now = here.get(key);
      if (!now || brought.has(key) || now.instance.innate) continue;
      const quantity = quantityOf(now.instance);
      const left = quantity ? now.instance.number(quantity) - was.instance.number(quantity) : 0;
      const at = [...path, now.instance.id];
      this.edits.push(quantity && left > 0 ? { path: [...at, quantity.key], value: left } : { path: at });
    }
  }

  /** What was gained or spent on one side is added to what was on the other. */
  private amount([base, here, brought]: Versions, field: Field, path: Path): void {
    const level = ({ instance }: Version): number => instance.base(field.index) as number;
    const full = ({ instance }: Version): number => (field.kind === "track" ? instance.fullLevel(field) : 0);
    const moved = field.followsMax ? add(full(brought), -full(base)) : 0;
    const gain = add(add(level(brought), -level(base)), -moved);
    if (gain === 0) return;
    const bound = (limit: Field | undefined, none: number): number => (limit ? here.instance.number(limit) : none);
    const isSpent = !field.goesUp && level(here) >= 0 && level(brought) >= 0;
    const least = bound(field.min, isSpent && !field.max ? 0 : -Infinity);
    const sum = add(level(here), gain);
    if (sum < least && !field.goesUp)
      this.clashes.push(`${labelIn(here, field.label)}: more was spent, here and on the copy, than there was.`);
    this.levels.push({ path, value: Math.max(least, Math.min(sum, bound(field.max, Infinity))) });
  }

  private value(versions: Versions, field: Field | undefined, key: string, path: Path): void {
    const values = versions.map(({ data }) => own(data, key));
    const [was, now, wanted] = values;
    const set = (value: Data): void => void this.edits.push({ path, value });
    const isText = field ? isFreeText(field) && key !== "name" : key === "text";
    if (isSame(was, now)) this.whole(key, values, path);
    else if (isText) set(mergeText(String(was ?? ""), String(now ?? ""), String(wanted ?? "")));
    else if (key === "history")
      set([...listOf(now), ...without(without(listOf(wanted), listOf(was)), without(listOf(now), listOf(was)))]);
    else if (field && typeof now === "number" && typeof wanted === "number" && bothRose(versions, field))
      set(Math.max(now, wanted));
    else this.whole(labelIn(versions[1], field?.label ?? labelOf(key)), values, path);
  }

  private whole(label: string, [was, now, wanted]: readonly (Data | undefined)[], path: Path): void {
    if (isSame(was, wanted) || isSame(now, wanted)) return;
    if (isSame(was, now)) this.edits.push(wanted === undefined ? { path } : { path, value: wanted });
    else this.clashes.push(`${label} changed both here and on the copy. It stays as it is here.`);
  }
}

/** A GM's award that was given in both places is one award, so it is no amount. */
function isAmount(field: Field): boolean {
  return (field.kind === "track" && !field.award) || field === field.entityType.quantity;
}

function bothRose([base, ...others]: Versions, { index }: Field): boolean {
  return others.every(({ instance }) => Number(instance.base(index)) > Number(base.instance.base(index)));
}

/** By name, and among those of one name, by their order. */
function thingsOf({ data, instance: holder }: Version, field: Field): Map<string, Version> {
  const things = new Map<string, Version>();
  const counts = new Map<string, number>();
  for (const instance of holder.things(field)) {
    const name = `${instance.innate} ${instance.name}`;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    things.set(`${counts.get(name)} ${name}`, { instance, data: partOf(partOf(data, field.key), instance.id) });
  }
  return things;
}

function labelIn({ instance }: Version, label: string): string {
  return instance === instance.owner ? label : `${instance.name}’s ${label.toLowerCase()}`;
}

function partOf(data: DataMap, key: string): DataMap {
  const part = own(data, key);
  return isMap(part) ? part : {};
}

function listOf(data: Data | undefined): readonly Data[] {
  return Array.isArray(data) ? data : [];
}

/** Takes one away for each of `others`. */
function without(items: readonly Data[], others: readonly Data[]): Data[] {
  const left = new Map<string, number>();
  for (const text of others.map((it) => JSON.stringify(it))) left.set(text, (left.get(text) ?? 0) + 1);
  return items.filter((item) => {
    const count = left.get(JSON.stringify(item)) ?? 0;
    left.set(JSON.stringify(item), count - 1);
    return count <= 0;
  });
}
