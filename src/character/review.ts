import { FormulaError } from "../formula/error.ts";
import { metered } from "../formula/meter.ts";
import { renderValue } from "../formula/render.ts";
import { either, nearest } from "../formula/suggest.ts";
import { shown } from "../formula/trace.ts";
import type { Field } from "../game/field.ts";
import type { Game } from "../game/game.ts";
import type { Shape } from "../game/shape.ts";
import type { Actor } from "../rules/actor.ts";
import { RuleError } from "../rules/errors.ts";
import type { Thing } from "../rules/thing.ts";
import { labelFor, sentence } from "../rules/working.ts";
import type { Balance } from "./account.ts";
import { lockedChoices, unmadeChoices } from "./choices.ts";
import { readHistory } from "./history.ts";
import { Ledger } from "./ledger.ts";
import { boughtFields } from "./purchase.ts";
import { sourcesOf } from "./sources.ts";

export interface Finding {
  readonly message: string;
  /** The keys that lead to what it is about, in the character's data. */
  readonly path: readonly string[];
  /** The groups and lists in which it can be mended. */
  readonly shapes?: readonly Shape[];
}

export interface Review {
  /** Empty when the sheet is legal. */
  readonly problems: readonly Finding[];
  readonly warnings: readonly Finding[];
  readonly balances: readonly Balance[];
}

/** Creatures are not built, and so are exempt. */
export function review(actor: Actor): Review {
  try {
    return actor.isCreature
      ? { problems: [], warnings: [], balances: [] }
      : metered(() => reviewLedger(new Ledger(actor)));
  } catch (error) {
    if (!(error instanceof RuleError || error instanceof FormulaError)) throw error;
    const message = `The rules cannot be worked out for this sheet. ${error.message}`;
    return { problems: [{ message, path: [] }], warnings: [], balances: [] };
  }
}

/** For a typed sheet, which is also warned where a number counts as something that it does not say. */
export function reviewFile(actor: Actor): Review {
  const found = review(actor);
  if (actor.isCreature) return found;
  const scored = new Set(actor.game.methods.map((method) => method.for));
  const assumed = actor.everything.flatMap((thing) =>
    thing.shape.fields.flatMap((field) => {
      const stated = thing.stored[field.index];
      const missing = stated === undefined && field === thing.shape.main && scored.has(thing.shape);
      const clamped = stated !== undefined && field.kind === "track" && stated !== thing.base(field.index);
      if (!(missing || clamped) || thing.overrides?.has(field.index)) return [];
      const said = `${labelFor(thing, field)} is ${stated ?? "not given"}`;
      return about(thing, `${said}, and counts as ${thing.base(field.index)}.`, field);
    }),
  );
  return { ...found, warnings: [...found.warnings, ...assumed] };
}

export function reviewLedger({ actor, account, balances }: Ledger): Review {
  const broken = brokenRules(actor, false);
  const faulted = new Set(broken.map(({ path }) => path.join("/")));
  const unpaid = [
    // A broken rule already says why its entry cannot be bought, and says it better.
    ...[...account.unreached].filter(({ path }) => path === "" || !faulted.has(path)).map(unreached),
    ...balances.filter(({ left }) => left < 0).map((balance) => overspent(balance, actor.game)),
  ];
  const unsure = { message: "There are too many ways to pay for this sheet to try them all.", path: [] };
  return {
    problems: [...broken, ...actor.everything.flatMap(faultyFields), ...(account.certain ? unpaid : [])],
    warnings: [
      ...brokenRules(actor, true),
      ...actor.everything.flatMap(nearMiss),
      ...faultyHistory(actor),
      ...(account.certain || unpaid.length === 0 ? [] : [unsure, ...unpaid]),
    ],
    balances,
  };
}

export function brokenRules(actor: Actor, warn: boolean): Finding[] {
  return actor.game.rules
    .filter((rule) => rule.warn === warn)
    .flatMap(({ for: shape, test, message }) =>
      actor.all(shape).flatMap((thing) => {
        const frame = thing.newFrame();
        if (test.run(frame)) return [];
        const finding = about(thing, sentence(message, frame));
        return thing === actor ? { ...finding, shapes: sourcesOf(test, actor.game) } : finding;
      }),
    );
}

function about(thing: Thing, message: string, field?: Field): Finding {
  return {
    message,
    path: [...thing.path.split("/"), field?.key ?? ""].filter((key) => key !== ""),
    shapes: [thing.shape],
  };
}

function faultyFields(thing: Thing): Finding[] {
  const who = thing === thing.owner ? "This character" : thing.name;
  const unmade = unmadeChoices(thing).map((field) => {
    const keys = field.choices.map(({ key }) => key);
    const choices = keys.length > 0 && keys.length <= 8 ? `: ${either(keys)}` : "";
    return about(thing, `${who} needs its ${field.label.toLowerCase()} chosen${choices}.`, field);
  });
  const locked = lockedChoices(thing).map((field) =>
    about(thing, `${who} has its ${field.label.toLowerCase()} chosen before that is unlocked.`, field),
  );
  const unbounded = thing.shape.fields.flatMap((field) => {
    const value = thing.stored[field.index];
    if (field.kind !== "field" || typeof value !== "number") return [];
    const [min = value, max = value] = [field.min, field.max].map((bound) => bound && thing.number(bound));
    const limit = value < min ? `at least ${min}` : value > max ? `at most ${max}` : undefined;
    return limit ? about(thing, `${labelFor(thing, field)} is ${value}, and must be ${limit}.`, field) : [];
  });
  return [...unmade, ...locked, ...unbounded];
}

function unreached(thing: Thing): Finding {
  const state = boughtFields(thing.owner.game, thing.shape)
    .filter(({ index }) => thing.stored[index] !== undefined)
    .map((field) => `${field.label.toLowerCase()} ${renderValue(shown(thing.base(field.index)))}`);
  return about(thing, `No order of purchases brings ${thing.name} to ${state.join(" and ")}.`);
}

function overspent({ budget, total, spent, left }: Balance, game: Game): Finding {
  const buyers = game.purchases.filter(({ costs }) => costs.some((cost) => cost.budget === budget));
  const shapes = [...sourcesOf(budget.spent, game), ...buyers.slice(0, 1).map((purchase) => purchase.for)];
  return { message: `${budget.label}: ${spent} spent of ${total}, which is ${-left} too many.`, path: [], shapes };
}

function nearMiss(thing: Thing): Finding[] {
  const { shape, name, entry } = thing;
  const near = shape.open && !entry ? nearest(name, shape.entryNames()) : undefined;
  return near ? [about(thing, `'${name}' is not a listed ${shape.one}; did you mean ${near}?`)] : [];
}

function faultyHistory(actor: Actor): Finding[] {
  return readHistory(actor).flatMap((order, i) =>
    typeof order === "string"
      ? { message: `Purchase ${i + 1} of the history is ignored: ${order}`, path: ["history", String(i + 1)] }
      : [],
  );
}
