import { FormulaError } from "../formula/error.ts";
import { renderValue } from "../formula/explain/render.ts";
import { shown } from "../formula/explain/trace.ts";
import { either } from "../formula/suggest.ts";
import type { Rule } from "../game/model/building.ts";
import type { Game } from "../game/model/game.ts";
import { RuleError } from "../rules/errors.ts";
import { labelFor, sentence } from "../rules/notes/working.ts";
import type { Actor } from "../rules/state/actor.ts";
import type { Instance } from "../rules/state/instance.ts";
import { lockedChoices, unmadeChoices } from "./choices.ts";
import { about, type Finding } from "./finding.ts";
import { offArray } from "./methods.ts";
import type { Balance } from "./points/account.ts";
import { readHistory } from "./points/history.ts";
import { Ledger } from "./points/ledger.ts";
import { boughtFields } from "./points/purchase.ts";
import { sourcesOf } from "./points/sources.ts";
import { unpaidGearInFile } from "./purse.ts";
import { clampedTracks, unlistedEntry, unlistedThing, unscored } from "./sheet-warnings.ts";

export interface Review {
  /** Empty when the sheet is legal. */
  readonly problems: readonly Finding[];
  readonly warnings: readonly Finding[];
  readonly balances: readonly Balance[];
}

/** Creatures are not built, and so are exempt. */
export function review(actor: Actor): Review {
  try {
    return actor.isCreature || actor.kind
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
  const slips = actor.everything.flatMap((instance) =>
    [unscored, clampedTracks, unlistedThing].flatMap((find) => find(instance)),
  );
  return { ...found, warnings: [...found.warnings, ...slips, ...unpaidGearInFile(actor)] };
}

export function reviewLedger({ actor, account, balances }: Ledger): Review {
  const broken = brokenRules(actor, false);
  const faulted = new Set(broken.map(({ path }) => path.join("/")));
  const unpaid = [
    // Skips an unreached entry that also breaks a rule, because the rule's message explains the problem better.
    ...[...account.unreached].filter(({ path }) => path === "" || !faulted.has(path)).map(unreached),
    ...balances.filter(({ left }) => left < 0).map((balance) => overspent(balance, actor.game)),
  ];
  const offArrays = actor.game.vocabulary.groups.flatMap((group) => {
    const message = offArray(actor, group);
    return message === undefined ? [] : { message, path: [group.key] };
  });
  const unsure = { message: "There are too many ways to pay for this sheet to try them all.", path: [] };
  return {
    problems: [...broken, ...offArrays, ...actor.everything.flatMap(faultyFields), ...(account.certain ? unpaid : [])],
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
    .flatMap((rule) => actor.all(rule.for).flatMap((instance) => breach(rule, instance)));
}

export function breach({ test, message }: Rule, instance: Instance): Finding[] {
  const frame = instance.newFrame();
  if (test.run(frame)) return [];
  const finding = about(instance, sentence(message, frame));
  return [instance === instance.owner ? { ...finding, shapes: sourcesOf(test, instance.owner.game) } : finding];
}

function faultyFields(instance: Instance): Finding[] {
  const who = instance === instance.owner ? "This character" : instance.name;
  const unmade = unmadeChoices(instance).map((field) => {
    const keys = field.choices.map(({ key }) => key);
    const choices = keys.length > 0 && keys.length <= 8 ? `: ${either(keys)}` : "";
    return about(instance, `${who} needs its ${field.label.toLowerCase()} chosen${choices}.`, field);
  });
  const locked = lockedChoices(instance).map((field) =>
    about(instance, `${who} has its ${field.label.toLowerCase()} chosen before that is unlocked.`, field),
  );
  const unbounded = instance.entityType.fields.flatMap((field) => {
    const value = instance.stored[field.index];
    if (field.kind !== "field" || typeof value !== "number") return [];
    const [min = value, max = value] = [field.min, field.max].map((bound) => bound && instance.number(bound));
    const limit = value < min ? `at least ${min}` : value > max ? `at most ${max}` : undefined;
    return limit ? about(instance, `${labelFor(instance, field)} is ${value}, and must be ${limit}.`, field) : [];
  });
  return [...unmade, ...locked, ...unbounded];
}

function unreached(instance: Instance): Finding {
  const state = boughtFields(instance.owner.game, instance.entityType)
    .filter(({ index }) => instance.stored[index] !== undefined)
    .map((field) => `${field.label.toLowerCase()} ${renderValue(shown(instance.base(field.index)))}`);
  return about(instance, `No order of purchases brings ${instance.name} to ${state.join(" and ")}.`);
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
