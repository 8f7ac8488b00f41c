import { shown } from "../../formula/explain/trace.ts";
import { sameName, unknown } from "../../formula/suggest.ts";
import type { Value } from "../../formula/value.ts";
import type { Data, DataMap } from "../../game/document/data.ts";
import { docOf } from "../../game/document/doc.ts";
import { DocCursor } from "../../game/document/doc-cursor.ts";
import { Problems } from "../../game/document/problem.ts";
import type { Input } from "../../game/model/play/input.ts";
import { Actor } from "../state/actor.ts";
import { Instance } from "../state/instance.ts";
import type { Surroundings } from "../surroundings.ts";
import type { Given } from "./inputs.ts";

/** An input's value as data: an entry by name, a held thing by path, a combatant by id. */
export function inputData(value: Value): Data {
  if (value instanceof Actor) return value.id;
  return value instanceof Instance && value.entityType.kind === "list" ? value.path : shown(value);
}

/** The reverse, which also takes what people type: names in any case, numbers and `yes` as text. Or the refusal. */
export function readGiven(
  inputs: readonly Input[],
  data: DataMap,
  actor: Actor,
  surroundings: Surroundings,
): Given | string {
  const problems = new Problems();
  const given = new DocCursor(docOf(data), problems);
  const keys = inputs.map(({ key }) => key);
  for (const { key } of given.pairs()) {
    if (!keys.some((known) => sameName(known, key))) given.fail(unknown("input", key, keys));
  }
  const values = inputs.map((input) => readInput(input, given.get(input.key), actor, surroundings));
  return problems.count === 0
    ? values
    : problems
        .list()
        .map(({ message }) => message)
        .join("\n");
}

function readInput(
  { type, of, relation, key, presets }: Input,
  cursor: DocCursor,
  actor: Actor,
  surroundings: Surroundings,
): Value | undefined {
  if (type.kind === "number") {
    const word = cursor.text();
    return word === undefined
      ? undefined
      : (presets.find(({ label }) => sameName(label, word))?.value ?? cursor.number());
  }
  if (type.kind === "flag") return cursor.flag();
  if (type.kind === "text") return type.choices ? cursor.choice(type.choices, key) : cursor.text();
  const name = cursor.text();
  if (name === undefined || !of) return undefined;
  const all: readonly Instance[] = relation ? surroundings.actors() : actor.all(of);
  const found = relation
    ? (all.find(({ id }) => id === name) ?? all.find((other) => sameName(other.name, name)))
    : actor.find(of, name);
  if (found) return found;
  // Listing who is present could give away one who is hidden.
  return cursor.fail(
    relation
      ? `there is no such ${key} here`
      : unknown(
          of.one,
          name,
          all.map((instance) => instance.name),
        ),
  );
}
