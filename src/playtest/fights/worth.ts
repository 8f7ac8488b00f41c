// What one more point in each attribute, and in each skill that fights use, adds to the chance of winning.

import { ownFields } from "../../character/choices.ts";
import { boughtFields } from "../../character/points/purchase.ts";
import { nameKey } from "../../formula/suggest.ts";
import type { DataMap } from "../../game/document/data.ts";
import { docOf } from "../../game/document/doc.ts";
import type { Game } from "../../game/model/game.ts";
import type { OptionValue, OptionValues } from "../../game/model/option.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import { fieldsRead } from "../../game/model/sheet/field.ts";
import type { Target } from "../../game/model/sheet/target.ts";
import type { Interval } from "../../lab/report/interval.ts";
import { hasSmart } from "../../lab/run/lineup.ts";
import { altered } from "../../lab/vary/alter.ts";
import type { Actor } from "../../rules/state/actor.ts";
import type { Instance } from "../../rules/state/instance.ts";
import { loadActor } from "../../rules/state/load.ts";
import { saveActor } from "../../rules/state/save.ts";
import type { Audit } from "../audit.ts";
import { otherValues } from "../audit.ts";
import { allTraits, formulasIn, mentions, namesSpelled, nodesOf } from "../search/formulas.ts";
import { gainBetween, meanOf, NO_CHANGE } from "./evidence.ts";
import type { Ring } from "./ring.ts";
import type { Tactics, Testbed } from "./testbeds.ts";
import { withMembers } from "./testbeds.ts";
import { changedNumbers, otherActions, plainFightNodes, purses, spendingOptions } from "./uses.ts";

const MOST_NUMBERS = 30;
/** An attribute is a dump stat when a point in it is surely worth less than this share of a point in the best. */
const DUMP = 0.2;
/** With fewer fights than this, one point is lost in the noise, so the gain is the mean over several. */
const FEW_FIGHTS = 1_000;
const SEVERAL = 3;
/** A score that is halved or looked up in a table counts in steps, which these rises should cross. */
const LEAPS = [2, 4, 8];

export interface Gain {
  /** The change in the chance of winning, from −1 to 1. */
  readonly gain: number;
  readonly low: number;
  readonly high: number;
}

export interface Worth extends Gain {
  readonly name: string;
  readonly isAttribute: boolean;
  readonly tactics: Tactics;
  /**
   * `dump` if fights show it to be worth little, or no rule of a fight can read it. `unplayed` if it changed no fight,
   * although some action could have used it. `stepped` if one point changed no fight, but several did.
   */
  readonly verdict: "dump" | "unplayed" | "stepped" | undefined;
  /** The same under each other setting of the options that say how it is spent. */
  readonly under: readonly (Gain & { readonly option: string; readonly value: OptionValue })[];
  /** Those options as they were set for the main figure. */
  readonly settings: OptionValues;
}

interface Candidate extends Target {
  readonly name: string;
  readonly isAttribute: boolean;
}

interface Measured {
  readonly candidate: Candidate;
  readonly tactics: Tactics;
  readonly gains: readonly Interval[];
  readonly under: readonly {
    readonly option: string;
    readonly value: OptionValue;
    readonly gains: readonly Interval[];
  }[];
  readonly settings: OptionValues;
  /** An action that `simple` never takes names it, or lets a player pick it. */
  readonly use: "named" | "picked" | undefined;
  readonly isStepped?: boolean;
}

export async function measureWorth(
  ring: Ring,
  testbeds: readonly Testbed[],
  smart: () => Promise<Testbed[]>,
  skipped: string[],
): Promise<Worth[]> {
  const { audit } = ring;
  const party = testbeds
    .flatMap(({ encounter, side }) => encounter.sides[side]?.members ?? [])
    .map(({ data }) => loadActor(audit.game, "", data));
  const all = candidatesOf(audit, party);
  if (all.length > MOST_NUMBERS)
    skipped.push(`What a point is worth, after the first ${MOST_NUMBERS} attributes and skills.`);
  const measured = await Promise.all(all.slice(0, MOST_NUMBERS).map((it) => measure(ring, it, party, testbeds, smart)));
  const kept = measured.filter(({ candidate, gains }) => candidate.isAttribute || !isNothing(gains));

  const comparisons = kept.reduce((sum, { gains, under }) => sum + Number(!isNothing(gains)) + under.length, 0);
  const gainOf = (gains: readonly Interval[]): Gain => {
    const { value, low, high } = meanOf(gains, comparisons);
    return { gain: value, low, high };
  };
  const best = Math.max(0, ...kept.map(({ candidate, gains }) => (candidate.isAttribute ? gainOf(gains).low : 0)));
  return kept
    .map((each): Worth => {
      const { candidate, tactics, gains, under, settings } = each;
      const { name, isAttribute } = candidate;
      const gain = gainOf(gains);
      const figures = [gain, ...under.map((flip) => gainOf(flip.gains))];
      const isLittle = best > 0 && figures.every(({ low, high }) => Math.max(high, -low) < DUMP * best);
      const verdict = isAttribute ? verdictOn(each, isLittle) : undefined;
      return {
        name,
        ...gain,
        isAttribute,
        tactics,
        verdict,
        settings,
        under: under.map(({ gains, ...rest }) => ({ ...rest, ...gainOf(gains) })),
      };
    })
    .sort((a, b) => b.gain - a.gain);
}

function verdictOn({ gains, tactics, use, isStepped }: Measured, isLittle: boolean): Worth["verdict"] {
  if (isStepped) return "stepped";
  if (isNothing(gains)) return isLittle && use === undefined ? "dump" : "unplayed";
  return isLittle && (use !== "named" || tactics === "smart") ? "dump" : undefined;
}

function isNothing(gains: readonly Interval[]): boolean {
  return gains.every((gain) => gain === NO_CHANGE);
}

async function measure(
  ring: Ring,
  candidate: Candidate,
  party: readonly Actor[],
  testbeds: readonly Testbed[],
  smart: () => Promise<Testbed[]>,
): Promise<Measured> {
  const { audit } = ring;
  const { game } = audit;
  const changed = new Set(
    party.flatMap((actor) => changedNumbers(actor, loadActor(game, "", raised(game, saveActor(actor), candidate)))),
  );
  const spent = [...purses(audit)].filter((track) => changed.has(track));
  const gainsOn = (all: readonly Testbed[], options: OptionValues = {}, leap = 1): Promise<Interval[]> =>
    Promise.all(
      all.map(async (testbed) => {
        const before = await ring.play({ ...testbed, options });
        // The last point of a purse is spent too seldom for the first few fights to tell.
        const like = spent.length > 0 && hasSmart(testbed.encounter) ? undefined : before;
        const points = hasSmart(testbed.encounter) && testbed.fights < FEW_FIGHTS ? SEVERAL : leap;
        const encounter = withMembers(testbed.encounter, testbed.side, (member) => ({
          ...member,
          data: raised(game, member.data, candidate, points),
        }));
        const gain = gainBetween(before, await ring.play({ ...testbed, options, encounter }, like), testbed.side);
        return gain === NO_CHANGE
          ? gain
          : { value: gain.value / points, low: gain.low / points, high: gain.high / points };
      }),
    );
  const actions = otherActions(party);
  const nodes = nodesOf(formulasIn(actions));
  const isNamed =
    candidate.entry === undefined
      ? nodes.flatMap(fieldsRead).includes(candidate.field)
      : namesSpelled(nodes).has(nameKey(candidate.name));
  const isPicked = [...actions, ...game.roles.attacks].some(({ inputs }) =>
    inputs.some(({ of }) => of === candidate.field.entityType),
  );
  const isHeld = candidate.entry !== undefined && pointedAt(audit.stock).has(candidate.entry);
  const use =
    isNamed ||
    nodes.some(
      (node) => node.kind === "field" && changed.has(node.slot as Field) && (node.slot as Field).kind !== "track",
    )
      ? "named"
      : isPicked || isHeld
        ? "picked"
        : undefined;

  const plain = await gainsOn(testbeds);
  if (candidate.isAttribute && spent.length === 0 && isNothing(plain)) {
    for (const leap of LEAPS) {
      if (!isNothing(await gainsOn(testbeds, {}, leap)))
        return { candidate, tactics: "simple", gains: plain, under: [], settings: {}, use, isStepped: true };
    }
  }
  const clever = spent.length > 0 || (use === "named" && isNothing(plain)) ? await smart() : [];
  if (clever.length === 0)
    return {
      candidate,
      tactics: "simple",
      gains: plain,
      under: [],
      settings: {},
      use: spent.length > 0 ? "named" : use,
    };
  // An option that takes the track away leaves nothing to measure.
  const options = spendingOptions(audit, spent).filter(
    ({ key }) => !spent.some(({ when }) => mentions(docOf(when?.formula?.text ?? ""), key)),
  );
  const flips = options.flatMap((option) => otherValues(option).map((value) => ({ option: option.key, value })));
  const [gains, under] = await Promise.all([
    gainsOn(clever),
    Promise.all(
      flips
        .filter(({ option, value }) => audit.under({ [option]: value }))
        .map(async (flip) => ({ ...flip, gains: await gainsOn(clever, { [flip.option]: flip.value }) })),
    ),
  ]);
  return {
    candidate,
    tactics: "smart",
    gains,
    under,
    settings: Object.fromEntries(options.map(({ key, value }) => [key, value])),
    use,
  };
}

function raised(game: Game, data: DataMap, target: Target, points = 1): DataMap {
  const actor = loadActor(game, "", data);
  const owner = target.entry === undefined ? actor : actor.find(target.field.entityType, target.entry);
  const changed = altered(game, data, target, String(Number(owner?.base(target.field.index)) + points));
  return typeof changed === "string" ? data : changed;
}

/**
 * Attributes are the character's own numbers, and the entries of a group that a method scores, or else of the first
 * group. Skills are the entries of other groups that a fight's rules or the party's weapons name.
 */
function candidatesOf(audit: Audit, party: readonly Actor[]): Candidate[] {
  const { game } = audit;
  const groups = game.vocabulary.groups.filter(
    ({ main, counted }) => main?.kind === "field" && !main.fixed && !counted,
  );
  const scored = groups.filter((group) => game.methods.some((method) => method.for === group));
  const attributes = scored.length > 0 ? scored : groups.slice(0, 1);
  const modifiers = new Set(formulasIn(allTraits(audit).flatMap((it) => it.modifiers.filter(({ field }) => !field))));
  const nodes = nodesOf([
    ...plainFightNodes(audit).filter((node) => !modifiers.has(node)),
    ...formulasIn(otherActions(party)),
  ]);
  const [named, held] = [namesSpelled(nodes), pointedAt(party.flatMap(({ everything }) => everything))];
  const entries = groups.flatMap((group) =>
    group.entries.flatMap(({ key }): Candidate[] => {
      const isAttribute = attributes.includes(group);
      return isAttribute || named.has(nameKey(key)) || held.has(key)
        ? [{ name: key, field: group.main as Field, entry: key, isAttribute }]
        : [];
    }),
  );
  const own = ownFields(loadActor(game, "", {})).concat(boughtFields(game, game.vocabulary.character));
  const numbers = own
    .filter(
      ({ type, sheet, key }) => type.kind === "number" && !sheet && key !== game.vocabulary.builtIn.initiative.key,
    )
    .map((field): Candidate => ({ name: field.key, field, entry: undefined, isAttribute: attributes.length === 0 }));
  return [...entries, ...numbers].sort((a, b) => Number(b.isAttribute) - Number(a.isAttribute));
}

/** The entries that held things name, as a weapon names its skill. */
function pointedAt(things: readonly Instance[]): Set<string> {
  const held = things.filter(({ entityType }) => entityType.kind === "list");
  return new Set(
    held.flatMap((thing) =>
      thing.entityType.fields.flatMap((field) =>
        field.type.kind === "subject" && field.of?.kind === "group" ? thing.things(field).map(({ name }) => name) : [],
      ),
    ),
  );
}
