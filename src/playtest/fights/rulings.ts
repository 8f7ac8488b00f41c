// How much flipping each option changes checks and fights.

import { stateOf } from "../../character/points/purchase.ts";
import { renderValue } from "../../formula/explain/render.ts";
import { DocCursor } from "../../game/document/doc-cursor.ts";
import { Problems } from "../../game/document/problem.ts";
import { labelOf } from "../../game/model/about.ts";
import type { Game } from "../../game/model/game.ts";
import type { Option, OptionValue, OptionValues } from "../../game/model/option.ts";
import { previewCheck } from "../../rules/checks/preview.ts";
import type { Actor } from "../../rules/state/actor.ts";
import { loadActor } from "../../rules/state/load.ts";
import type { Audit } from "../audit.ts";
import { otherValues } from "../audit.ts";
import type { RulePlace } from "../finding.ts";
import { mentions } from "../search/formulas.ts";
import { orSkip, SearchLimit } from "../search/search-limit.ts";
import { gainText, pointsText } from "../words.ts";
import { gainBetween, meanOf, NO_CHANGE } from "./evidence.ts";
import type { Ring } from "./ring.ts";
import type { Testbed } from "./testbeds.ts";
import { fightersOf } from "./testbeds.ts";
import { purses, spendingOptions } from "./uses.ts";
import type { Gain } from "./worth.ts";

const MOST_FLIPS = 24;
const ROLLERS = 4;
const ENTRIES_EACH = 5;

export interface Ruling {
  readonly option: string;
  readonly label: string;
  /** The game's own words for the option, and for the two choices. */
  readonly about: string;
  readonly from: OptionValue;
  readonly to: OptionValue;
  /** The largest exact change in a check's chance, or in that of one of its flags. */
  readonly check: { readonly name: string; readonly flag: string | undefined; readonly change: number } | undefined;
  /** The change in the chance of winning, if any fight changed at all. */
  readonly fights: Gain | undefined;
  /** The change in a fight's length, as a share of it, where that is sure. */
  readonly length: number | undefined;
  readonly changesBuilding: boolean;
  readonly text: string;
  readonly place: RulePlace;
}

/** Those that matter most come first. */
export async function weighRulings(
  ring: Ring,
  testbeds: readonly Testbed[],
  smart: () => Promise<Testbed[]>,
  skipped: string[],
): Promise<Ruling[]> {
  const { audit } = ring;
  const all = audit.game.options.flatMap((option) => otherValues(option).map((to) => ({ option, to })));
  if (all.length > MOST_FLIPS) skipped.push(`Rulings after the first ${MOST_FLIPS}.`);
  const flips = all.slice(0, MOST_FLIPS).filter(({ option, to }) => {
    const isSound = audit.under({ [option.key]: to }) !== undefined;
    if (!isSound) skipped.push(`The option “${option.label}” set to ${renderValue(to)}: the game then has problems.`);
    return isSound;
  });
  const spending = flips.length > 0 ? spendingOptions(audit, purses(audit)) : [];
  const fought = flips.map(async ({ option, to }) =>
    fightsUnder(
      ring,
      testbeds.length > 0 && spending.includes(option) ? await smart() : testbeds,
      { [option.key]: to },
      flips.length,
    ),
  );
  const checks = flips.map(({ option, to }) =>
    orSkip(`Checks under the option “${option.label}”`, skipped, () =>
      checkChanges(audit, audit.under({ [option.key]: to }) as Game),
    ),
  );
  const rulings = (await Promise.all(fought)).map((fights, index): Ruling => {
    const { option, to } = flips[index] as (typeof flips)[number];
    const root = new DocCursor(audit.game.doc, new Problems());
    const changesBuilding = ["methods", "budgets", "purchases", "rules"].some((key) =>
      mentions(root.get(key).doc, option.key),
    );
    const found = { check: checks[index]?.[0], ...fights, changesBuilding };
    const { key, label, value } = option;
    return {
      option: key,
      label,
      about: aboutOf(option, to),
      from: value,
      to,
      ...found,
      text: textOf(found, testbeds.length > 0, spending.includes(option)),
      place: audit.place("options", key),
    };
  });
  return rulings.sort((a, b) => weightOf(b) - weightOf(a));
}

function aboutOf({ text, value, choices }: Option, to: OptionValue): string {
  const meanings = [value, to].flatMap((key) =>
    choices
      .filter((choice) => choice.key === key && choice.text !== labelOf(choice.key))
      .map((choice) => `${labelOf(choice.key)}: ${choice.text.replace(/\.?$/, ".")}`),
  );
  return [text, ...meanings].filter(Boolean).join(" ");
}

/** The largest change that is sure, in anything. */
function weightOf({ check, fights, length = 0, changesBuilding }: Ruling): number {
  const isSure = fights && (fights.low > 0 || fights.high < 0);
  return Math.max(
    Math.abs(check?.change ?? 0),
    isSure ? Math.abs(fights.gain) : 0,
    Math.abs(length) / 4,
    fights || changesBuilding ? 1e-6 : 0,
  );
}

async function fightsUnder(
  ring: Ring,
  testbeds: readonly Testbed[],
  options: OptionValues,
  comparisons: number,
): Promise<Pick<Ruling, "fights" | "length">> {
  const runs = await Promise.all(
    testbeds.map(async (testbed) => {
      const before = await ring.play(testbed);
      const after = await ring.play({ ...testbed, options }, before);
      const gain = gainBetween(before, after, testbed.side);
      const longer = after.rounds.mean / before.rounds.mean - 1;
      const doubt = (1.96 * Math.sqrt(before.rounds.variance + after.rounds.variance)) / before.rounds.mean;
      return {
        gain,
        longer: gain === NO_CHANGE ? NO_CHANGE : { value: longer, low: longer - doubt, high: longer + doubt },
      };
    }),
  );
  if (runs.every(({ gain }) => gain === NO_CHANGE)) return { fights: undefined, length: undefined };
  const { value, low, high } = meanOf(
    runs.map(({ gain }) => gain),
    2 * comparisons,
  );
  const length = meanOf(
    runs.map(({ longer }) => longer),
    2 * comparisons,
  );
  return { fights: { gain: value, low, high }, length: length.low > 0 || length.high < 0 ? length.value : undefined };
}

/** Every change in a chance, the largest first, for a few characters and a spread of their entries. */
function checkChanges(audit: Audit, flipped: Game): NonNullable<Ruling["check"]>[] {
  const limit = new SearchLimit(5_000);
  const changes = fightersOf(audit, ROLLERS).flatMap((data) => {
    const [before = [], after = []] = [audit.game, flipped].map((game) => chancesFor(loadActor(game, "", data), limit));
    const known = new Map(before.map(({ id, chance }) => [id, chance]));
    return after.map(({ id, name, flag, chance }) => ({ name, flag, change: chance - (known.get(id) ?? 0) }));
  });
  const size = ({ change, flag }: (typeof changes)[number]): number =>
    Math.abs(change) + (flag === undefined ? 1e-9 : 0);
  return changes.filter(({ change }) => Math.abs(change) > 1e-9).sort((a, b) => size(b) - size(a));
}

function chancesFor(
  actor: Actor,
  limit: SearchLimit,
): { id: string; name: string; flag: string | undefined; chance: number }[] {
  return actor.game.checks.flatMap((check) => {
    const group = check.inputs[0]?.of;
    const numbers = group?.fields.filter(({ kind, of, index }) => kind === "field" && !of && index > 0) ?? [];
    const unlike = new Map(
      (group?.kind === "group" ? actor.all(group) : []).map((entry) => [stateOf(entry, numbers), entry]),
    );
    const entries = unlike.size > 0 ? [...unlike.values()].slice(0, ENTRIES_EACH) : [undefined];
    return entries.flatMap((entry) => {
      limit.spend();
      const { odds } = previewCheck({ check, actor, inputs: [entry], force: true });
      if (typeof odds !== "object") return [];
      const all = [
        { flag: undefined, chance: odds.success },
        ...odds.flags.map(({ flag, chance }) => ({ flag: flag.label, chance })),
        ...odds.outcomes.map(({ name, chance }) => ({ flag: name, chance })),
      ];
      return all.map((each) => ({ ...each, id: `${check.key}/${entry?.name}/${each.flag}`, name: check.label }));
    });
  });
}

function textOf(
  { check, fights, length, changesBuilding }: Pick<Ruling, "check" | "fights" | "length" | "changesBuilding">,
  hasFights: boolean,
  isSpending: boolean,
): string {
  const wins = fights && gainText({ ...fights, value: fights.gain });
  const isSure = fights && (fights.low > 0 || fights.high < 0);
  const sentences = [
    check &&
      `${check.flag === undefined ? "Success" : `“${check.flag}”`} on “${check.name}” ${check.change > 0 ? "rises" : "falls"} by up to ${pointsText(Math.abs(check.change)).replace("+", "")} points${isSpending ? ", if nothing is spent before the roll" : ""}.`,
    fights &&
      (isSure
        ? `The party’s chance of winning changes by ${wins} points.`
        : `Fights go differently, with no sure change in who wins: ${wins} points.`),
    length !== undefined &&
      `Fights are about ${Math.max(1, Math.round(100 * Math.abs(length)))}% ${length > 0 ? "longer" : "shorter"}.`,
    changesBuilding && "It changes what characters can be built.",
  ].filter(Boolean);
  return sentences.length > 0 ? sentences.join(" ") : `No check${hasFights ? " or fight" : ""} that was tried changes.`;
}
