import { FormulaError } from "../formula/error.ts";
import { renderValue } from "../formula/render.ts";
import { either } from "../formula/suggest.ts";
import { shown } from "../formula/trace.ts";
import type { Rule } from "../game/building.ts";
import type { Game } from "../game/game.ts";
import type { Actor } from "../rules/actor.ts";
import { RuleError } from "../rules/errors.ts";
import type { Thing } from "../rules/thing.ts";
import { labelFor, sentence } from "../rules/working.ts";
import type { Balance } from "./account.ts";
import { lockedChoices, unmadeChoices } from "./choices.ts";
import { about, type Finding } from "./finding.ts";
import { readHistory } from "./history.ts";
import { Ledger } from "./ledger.ts";
import { boughtFields } from "./purchase.ts";
import { unpaidGearInFile } from "./purse.ts";
import { clampedTracks, unlistedEntry, unlistedThing, unscored } from "./slips.ts";
import { sourcesOf } from "./sources.ts";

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
      : actor.meter.run(() => reviewLedger(new Ledger(actor)));
  } catch (error) {
    if (!(error instanceof RuleError || error instanceof FormulaError)) throw error;
    const message = `The rules cannot be worked out for this sheet. ${error.message}`;
    return { problems: [{ message, path: [] }], warnings: [], balances: [] };
  }
}

/** For a typed sheet, which is also warned where it probably does not mean what it says. */
export function reviewFile(actor: Actor): Review {
  const found = review(actor);
  const slips = actor.everything.flatMap((thing) =>
    [unscored, clampedTracks, unlistedThing].flatMap((find) => find(thing)),
  );
  return { ...found, warnings: [...found.warnings, ...slips, ...unpaidGearInFile(actor)] };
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
      ...actor.everything.flatMap(unlistedEntry),
      ...faultyHistory(actor),
      ...(account.certain || unpaid.length === 0 ? [] : [unsure, ...unpaid]),
    ],
    balances,
  };
}

export function brokenRules(actor: Actor, warn: boolean): Finding[] {
  return actor.game.rules
    .filter((rule) => rule.warn === warn)
    .flatMap((rule) => actor.all(rule.for).flatMap((thing) => breach(rule, thing)));
}

export function breach({ test, message }: Rule, thing: Thing): Finding[] {
  const frame = thing.newFrame();
  if (test.run(frame)) return [];
  const finding = about(thing, sentence(message, frame));
  return [thing === thing.owner ? { ...finding, shapes: sourcesOf(test, thing.owner.game) } : finding];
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

function faultyHistory(actor: Actor): Finding[] {
  return readHistory(actor).flatMap((order, i) =>
    typeof order === "string"
      ? { message: `Purchase ${i + 1} of the history is ignored: ${order}`, path: ["history", String(i + 1)] }
      : [],
  );
}
