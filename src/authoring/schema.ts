import type { DataMap } from "../game/document/data.ts";
import { KEYS, STEP_KEYS } from "../game/document/keys.ts";
import { COLORS } from "../game/load/play/pools.ts";
import { FINDING_KINDS } from "../game/model/intended.ts";
import { LOOKS } from "../game/model/sheet/field.ts";
import { MEANINGS } from "./meanings.ts";

const PARTS = { ...KEYS, step: [...new Set(Object.entries(STEP_KEYS).flat(2))] };
type PartName = keyof typeof PARTS;

/** Parts that can be written as just their main key's value. */
const SHORT_FORMS: readonly PartName[] = [
  "principle",
  "chapter",
  "option",
  "field",
  "value",
  "track",
  "die",
  "flag",
  "input",
  "requirement",
  "initiative",
  "budget",
  "rule",
  "member",
  "pool",
  "outcome",
  "deck",
  "row",
];

const one = (part: PartName): DataMap => ({ $ref: `#/definitions/${part}` });
const named = (each: DataMap): DataMap => ({ type: ["object", "null"], additionalProperties: each });
const listed = (part: PartName): DataMap => ({ anyOf: [{ type: "array", items: one(part) }, one(part)] });
const either = (part: PartName): DataMap => ({ anyOf: [named(one(part)), listed(part)] });
const ENTRIES = { anyOf: [named(one("entry")), { type: "array" }] };

/** The keys that hold other parts. The loader checks what the rest hold, which mostly depends on the game. */
const HOLDS: Readonly<Record<string, DataMap>> = {
  principles: named(one("principle")),
  intended: { type: ["object", "null"], propertyNames: { enum: [...FINDING_KINDS] } },
  chapters: named(one("chapter")),
  options: named(one("option")),
  tables: named({ anyOf: [one("table"), { type: "array" }] }),
  rows: { anyOf: [named({ anyOf: [one("row"), { type: "array" }] }), { type: "array" }, listed("row")] },
  sheets: named(one("sheet")),
  deck: one("deck"),
  pools: named(listed("pool")),
  opponent_steps: listed("step"),
  "pool.dice": { type: "string" },
  "step.pool": named(listed("pool")),
  outcomes: named(one("outcome")),
  "check.choices": named(one("choice")),
  "step.options": { anyOf: [named({ anyOf: [one("stepOption"), listed("step")] }), { type: "array" }] },
  show: { enum: [...LOOKS] },
  color: { enum: [...COLORS] },
  groups: named(one("group")),
  lists: named(one("list")),
  fields: named(one("field")),
  values: named(one("value")),
  tracks: named(one("track")),
  entries: ENTRIES,
  effects: ENTRIES,
  modifiers: either("modifier"),
  reactions: either("reaction"),
  actions: named(one("action")),
  action: one("action"),
  dice: named(one("die")),
  flags: named(one("flag")),
  opponent_flags: named(one("flag")),
  checks: named(one("check")),
  "check.opposed": one("opposed"),
  inputs: named(one("input")),
  requires: listed("requirement"),
  events: named(one("event")),
  procedures: named(one("procedure")),
  initiative: one("initiative"),
  roles: one("roles"),
  improvise: named(one("improvised")),
  methods: named(one("method")),
  budgets: named(one("budget")),
  purchases: named(one("purchase")),
  rules: named(one("rule")),
  encounters: named(one("encounter")),
  sides: named(listed("member")),
  steps: listed("step"),
  "step.then": listed("step"),
  else: listed("step"),
  "step.success": listed("step"),
  failure: listed("step"),
  origin: { enum: ["written", "ruling", "inherited", "added"] },
};

/** A JSON Schema for editors, made from the same lists of keys that the loader reads. It suits included files too. */
export function gameSchema(): DataMap {
  const definitions = Object.fromEntries((Object.keys(PARTS) as PartName[]).map((part) => [part, partSchema(part)]));
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "A Rulewright game",
    allOf: [one("game")],
    definitions,
  };
}

function partSchema(part: PartName): DataMap {
  const property = (key: string): DataMap => {
    const held = HOLDS[`${part}.${key}`] ?? HOLDS[key];
    return { description: MEANINGS[`${part}.${key}`] ?? MEANINGS[key], ...(held && { allOf: [held] }) };
  };
  return {
    type:
      SHORT_FORMS.includes(part) || part === "entry"
        ? ["object", "string", "number", "boolean", "null"]
        : ["object", "string", "null"],
    properties: Object.fromEntries(PARTS[part].map((key) => [key, property(key)])),
    // An entry's fields and a table's rows are the game's own.
    additionalProperties: part === "entry" || part === "table",
  };
}
