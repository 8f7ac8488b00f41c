import { sameName, unknown } from "../formula/suggest.ts";
import { shown } from "../formula/trace.ts";
import type { Value } from "../formula/value.ts";
import type { Data, DataMap } from "../game/data.ts";
import { docOf } from "../game/doc.ts";
import type { Input } from "../game/inputs.ts";
import { Part } from "../game/part.ts";
import { Problems } from "../game/problem.ts";
import { Actor } from "./actor.ts";
import type { Ground } from "./ground.ts";
import type { Given } from "./inputs.ts";
import { Thing } from "./thing.ts";

/** An input's value as data: an entry by name, a held thing by path, a combatant by id. */
export function inputData(value: Value): Data {
  if (value instanceof Actor) return value.id;
  return value instanceof Thing && value.shape.kind === "list" ? value.path : shown(value);
}

/** The reverse, which also takes what people type: names in any case, numbers and `yes` as text. Or the refusal. */
export function readGiven(inputs: readonly Input[], data: DataMap, actor: Actor, ground: Ground): Given | string {
  const problems = new Problems();
  const given = new Part(docOf(data), problems);
  const keys = inputs.map(({ key }) => key);
  for (const { key } of given.pairs()) {
    if (!keys.some((known) => sameName(known, key))) given.fail(unknown("input", key, keys));
  }
  const values = inputs.map((input) => readInput(input, given.get(input.key), actor, ground));
  return problems.count === 0
    ? values
    : problems
        .list()
        .map(({ message }) => message)
        .join("\n");
}

function readInput(
  { type, of, relation, key, presets }: Input,
  part: Part,
  actor: Actor,
  ground: Ground,
): Value | undefined {
  if (type.kind === "number") {
    const word = part.text();
    return word === undefined
      ? undefined
      : (presets.find(({ label }) => sameName(label, word))?.value ?? part.number());
  }
  if (type.kind === "flag") return part.flag();
  if (type.kind === "text") return type.choices ? part.choice(type.choices, key) : part.text();
  const name = part.text();
  if (name === undefined || !of) return undefined;
  const all: readonly Thing[] = relation ? ground.actors() : actor.all(of);
  const found = relation
    ? (all.find(({ id }) => id === name) ?? all.find((other) => sameName(other.name, name)))
    : actor.find(of, name);
  if (found) return found;
  // Listing who is present could give away one who is hidden.
  return part.fail(
    relation
      ? `there is no such ${key} here`
      : unknown(
          of.one,
          name,
          all.map((thing) => thing.name),
        ),
  );
}
