// Classes, styles and other choices that win far more than their rivals. Each duel is between two copies of one
// character, who differ only in that choice.

import { ownFields } from "../../character/choices.ts";
import { holdingFields } from "../../character/gear.ts";
import { rebuilt } from "../../character/points/ledger.ts";
import { isWeapon, wieldedWith } from "../../character/random/outfit.ts";
import { randomCharacter } from "../../character/random/random-character.ts";
import { seededDice } from "../../formula/dice/dice.ts";
import { keysOf } from "../../formula/suggest.ts";
import type { DataMap } from "../../game/document/data.ts";
import { labelOf } from "../../game/model/about.ts";
import type { Encounter } from "../../game/model/encounter.ts";
import type { Game } from "../../game/model/game.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import { fieldsRead } from "../../game/model/sheet/field.ts";
import type { Interval } from "../../lab/report/interval.ts";
import { shareOf } from "../../lab/report/interval.ts";
import { altered } from "../../lab/vary/alter.ts";
import { percent } from "../../rulebook/format.ts";
import type { Instance } from "../../rules/state/instance.ts";
import { loadActor } from "../../rules/state/load.ts";
import { saveActor } from "../../rules/state/save.ts";
import type { Audit } from "../audit.ts";
import { pathOfType } from "../audit.ts";
import type { Examined, Flaw } from "../finding.ts";
import { shareText } from "../words.ts";
import { findFirstStrikes } from "./encounters.ts";
import { meanShare, timesWon } from "./evidence.ts";
import type { Ring } from "./ring.ts";
import type { Tactics } from "./testbeds.ts";
import { duelOf, fightersOf } from "./testbeds.ts";
import { plainFightNodes } from "./uses.ts";

/** The share of duels from which a choice wins "far more". Among several, one that has a close second needs more. */
const FAR_MORE = 0.6;
const WITH_A_SECOND = { share: 0.67, within: 0.1 };
/** Smart duels are slow, so with more rivals than this they only confirm what simple ones have found. */
const FEW_RIVALS = 3;
const MOST_RIVALRIES = 8;
const MOST_RIVALS = 24;
/** Each choice meets at most this many of those listed after it, and as many before. */
const NEIGHBORS = 3;
const BODIES = 6;

/** The things that one field lets a character choose among. */
interface Rivalry {
  /** The word for one of them. */
  readonly noun: string;
  readonly names: readonly string[];
  /** The keys that lead to one of them in the game's file. */
  path(name: string): string[];
  /** Characters to try two of them on. */
  bodies(one: string, other: string): DataMap[];
  choose(body: DataMap, name: string): DataMap;
}

type Pair = readonly [string, string];

interface Duel {
  readonly names: readonly [string, string];
  readonly encounter: Encounter;
  /** Of the fights that someone won, the share that the first name did. */
  readonly share: Interval;
}

export async function findLopsided(ring: Ring): Promise<Examined> {
  const { audit } = ring;
  const all = [...heldRivalries(audit), ...choiceRivalries(audit)];
  const rivalries = all.filter(({ names }) => names.length <= MOST_RIVALS).slice(0, MOST_RIVALRIES);
  const skipped = all
    .filter((it) => !rivalries.includes(it))
    .map(({ noun }) => `Duels for each ${noun}: there are too many to play.`);
  const comparisons = rivalries.reduce((sum, { names }) => sum + names.length, 0);
  const flaws = await Promise.all([
    findFirstStrikes(ring),
    ...rivalries.map((it) => judge(ring, it, comparisons, skipped)),
  ]);
  return { flaws: flaws.flat(), skipped: skipped.sort() };
}

async function judge(ring: Ring, rivalry: Rivalry, comparisons: number, skipped: string[]): Promise<Flaw[]> {
  const { noun, names } = rivalry;
  const pairs = names.flatMap((one, index) =>
    names
      .slice(index + 1)
      .flatMap((other, gap) => (gap < NEIGHBORS || gap >= names.length - 1 - NEIGHBORS ? [[one, other] as const] : [])),
  );
  const needsSmart = pairs.some((pair) => differInActions(ring.audit.game, rivalry, pair));
  const tactics = needsSmart && names.length <= FEW_RIVALS ? "smart" : "simple";
  const play = async (some: readonly Pair[], how: Tactics): Promise<Standing[]> => {
    const duels = await Promise.all(some.map((pair) => duelsOf(ring, rivalry, pair, how, 1 / some.length)));
    return standingsOf(names, duels.flat(), comparisons);
  };
  const standings = await play(pairs, tactics);
  const [best, ...rest] = standings;
  const worst = rest.at(-1);
  const isScreened = needsSmart && tactics === "simple";
  if (isScreened)
    skipped.push(
      `A ${noun} that wins too much only by its special actions. With ${names.length} to compare, duels are first played with plain attacks.`,
    );
  if (!best || !worst) return [];
  const needed = best.share.value - (rest[0]?.share.value ?? 0) < WITH_A_SECOND.within ? WITH_A_SECOND.share : FAR_MORE;
  if (best.share.low < needed) return [];
  if (isScreened) {
    const again = await play(
      pairs.filter((pair) => pair.includes(best.name)),
      "smart",
    );
    if ((again.find(({ name }) => name === best.name)?.share.value ?? 0) < needed) return [];
  }
  const rivals = rest.length === 1 ? `“${worst.name}”` : "its rivals";
  const tail = rest.length > 1 ? `, while “${worst.name}” wins ${percent(worst.share.value)}` : "";
  const text = `The ${noun} “${best.name}” beats ${rivals} about ${Math.round(best.share.value * 10)} times in 10: it wins ${shareText(best.share)} of close-range duels between characters who are otherwise alike${tail}.`;
  const bars = standings.map(({ name, share }) => ({
    ...share,
    label: name,
    text: percent(share.value),
    isMarked: name === best.name,
  }));
  return [
    {
      kind: "lopsided",
      subjects: standings.map(({ name }) => name),
      text,
      size: 2 * best.share.value - 1,
      place: ring.audit.place(...rivalry.path(best.name)),
      chart: { title: `Duels won, with ${tactics} tactics`, bars, guide: 0.5 },
      command: ring.again("lopsided"),
      fight: best.fight,
    },
  ];
}

interface Standing {
  readonly name: string;
  readonly share: Interval;
  /** The most typical of its duels. */
  readonly fight: Encounter | undefined;
}

/** The best first. */
function standingsOf(names: readonly string[], duels: readonly Duel[], comparisons: number): Standing[] {
  const lost = ({ value, low, high }: Interval): Interval => ({ value: 1 - value, low: 1 - high, high: 1 - low });
  return names
    .flatMap((name) => {
      const own = duels.filter((duel) => duel.names.includes(name));
      const shares = own.map((duel) => (duel.names[0] === name ? duel.share : lost(duel.share)));
      if (own.length === 0) return [];
      const share = meanShare(shares, comparisons);
      const misses = shares.map(({ value }) => Math.abs(value - share.value));
      return { name, share, fight: own[misses.indexOf(Math.min(...misses))]?.encounter };
    })
    .sort((a, b) => b.share.value - a.share.value);
}

/** `simple` only ever attacks, so it would wrong a choice whose worth is in its other actions. */
function differInActions(game: Game, rivalry: Rivalry, pair: readonly [string, string]): boolean {
  const [body] = rivalry.bodies(...pair);
  const actionsOf = (name: string): string =>
    String(body && loadActor(game, "", rivalry.choose(body, name)).offers.map(({ id }) => id));
  return actionsOf(pair[0]) !== actionsOf(pair[1]);
}

/** Each body fights with each choice listed first, so that neither gains by the order. */
async function duelsOf(
  ring: Ring,
  rivalry: Rivalry,
  pair: readonly [string, string],
  tactics: Tactics,
  part: number,
): Promise<Duel[]> {
  const bodies = rivalry.bodies(...pair);
  const orders = [pair, [pair[1], pair[0]] as const];
  // For speed, smart bodies take turns at that.
  const isHalved = tactics === "smart" && bodies.length % 2 === 0 && rivalry.names.length > 2;
  const duels = bodies.flatMap((body, index) =>
    orders
      .filter((_, order) => !isHalved || order === index % 2)
      .map(async (names): Promise<Duel[]> => {
        const [red = body, blue = body] = names.map((name) => ({ ...rivalry.choose(body, name), name: labelOf(name) }));
        const duel = duelOf(`${labelOf(names[0])} against ${names[1]}`, red, blue, tactics);
        const sides = duel.sides.map((side, at) => ({ ...side, name: labelOf(names[at] ?? side.name) }));
        const encounter = { ...duel, sides };
        const fights = Math.max(
          60,
          Math.round(((tactics === "smart" ? 1_000 : 3_000) * Math.sqrt(part)) / bodies.length / 2),
        );
        const fought = await ring.play({ encounter, fights });
        const [won, lost] = [timesWon(fought, 0), timesWon(fought, 1)];
        return won + lost >= fights / 2 ? [{ names, encounter, share: shareOf(won, won + lost) }] : [];
      }),
  );
  return (await Promise.all(duels)).flat();
}

/** Lists from which a character holds just one, such as classes. One that has a price is a trade, and not a rival. */
function heldRivalries(audit: Audit): Rivalry[] {
  const { game } = audit;
  return holdingFields(loadActor(game, "", {})).flatMap((field): Rivalry[] => {
    const list = field.of;
    const names = keysOf(list?.entries.filter(({ hidden }) => !hidden) ?? []);
    if (!list || field.type.kind === "list" || list.costs.length > 0 || names.length < 2) return [];
    const made = new Map<string, DataMap[]>();
    const builtFor = (name: string): DataMap[] => {
      const count = names.length > 3 ? 1 : BODIES / 2;
      const build = (index: number): DataMap => randomCharacter(game, seededDice(1, index), { [field.key]: { name } });
      if (!made.has(name))
        made.set(
          name,
          Array.from({ length: count }, (_, index) => build(index)),
        );
      return made.get(name) ?? [];
    };
    return [
      {
        noun: list.one,
        names,
        path: (name) => [...pathOfType(list, game), "entries", name],
        bodies: (one, other) => [...builtFor(one), ...builtFor(other)],
        choose: (body, name) => rebuilt(loadActor(game, "", body), (data) => ({ ...data, [field.key]: { name } })),
      },
    ];
  });
}

/** Fields with a few words to choose among, which a fight's rules read. */
function choiceRivalries(audit: Audit): Rivalry[] {
  const { game } = audit;
  const read = new Set(plainFightNodes(audit).flatMap(fieldsRead));
  const things = loadActor(game, "", {}).everything.filter(({ entityType }) => entityType.kind !== "list");
  const found = new Map<Field, Instance>();
  for (const thing of things.toReversed())
    for (const field of ownFields(thing))
      if (field.choices.length > 1 && read.has(field) && (field.only?.includes(thing.name) ?? true))
        found.set(field, thing);
  return [...found].map(([field, thing]) => {
    const entry = thing === thing.owner ? undefined : thing.name;
    let bodies: DataMap[] | undefined;
    return {
      noun: field.label.toLowerCase(),
      names: keysOf(field.choices),
      path: () => [...pathOfType(field.entityType, game), "fields", field.key],
      bodies() {
        bodies ??= fightersOf(audit, BODIES).flatMap((data) => readied(game, data, field, thing.path));
        return bodies;
      },
      choose(body, name) {
        const changed = altered(game, body, { field, entry }, name);
        return typeof changed === "string" ? body : changed;
      },
    };
  });
}

/** A character who has a choice unlocked. If it belongs to a weapon skill, they carry only its weapons. */
function readied(game: Game, data: DataMap, field: Field, path: string): DataMap[] {
  const actor = loadActor(game, "", data);
  const owner = actor.everything.find((thing) => thing.path === path) ?? actor;
  const { main } = owner.entityType;
  for (let raises = 0; main && raises < 10 && !owner.applies(field); raises++)
    owner.set(main, (owner.base(main.index) as number) + 1);
  const isFor = (thing: Instance): boolean => wieldedWith(thing) === owner;
  if (actor.everything.some((thing) => thing.entityType.kind === "list" && isWeapon(thing) && isFor(thing))) {
    for (const holder of holdingFields(actor).filter(({ type, of }) => type.kind === "list" && of?.carried))
      actor.set(
        holder,
        actor.things(holder).filter((thing) => isWeapon(thing) && isFor(thing)),
      );
  }
  return owner.applies(field) ? [saveActor(actor)] : [];
}
