// What is wrong with encounters as they are written: those that cannot end, and those that going first decides.

import { keysOf } from "../../formula/suggest.ts";
import type { Encounter } from "../../game/model/encounter.ts";
import type { Interval } from "../../lab/report/interval.ts";
import { shareOf } from "../../lab/report/interval.ts";
import { hasSmart, lineup } from "../../lab/run/lineup.ts";
import { LAB_LIMITS } from "../../lab/run/trial.ts";
import { percent } from "../../rulebook/format.ts";
import type { Audit } from "../audit.ts";
import type { Examined, Flaw } from "../finding.ts";
import { shareText } from "../words.ts";
import { UNFINISHED } from "./bout.ts";
import { meanShare, timesWon } from "./evidence.ts";
import type { Ring } from "./ring.ts";
import { affordable, mirrorsOf, withMembers } from "./testbeds.ts";

const MOST_EXAMINED = 12;
/** The share of fights from which one "often" cannot end, and from which going first "decides" one. */
const OFTEN = 0.05;
const DECIDES = 0.7;
/** Fewer fights than this with one side first say nothing of going first. */
const FEWEST_OPENINGS = 30;
const SMART_FIGHTS = 24;

interface Examinee {
  readonly encounter: Encounter;
  /** It is a mirror fight that the report made up, for a game with no encounters. */
  readonly isMirror: boolean;
  readonly fights: number;
}

async function examinees(ring: Ring, skipped: string[]): Promise<Examinee[]> {
  const { encounters } = ring.audit.game;
  const isMirror = encounters.length === 0;
  if (encounters.length > MOST_EXAMINED) skipped.push(`Encounters after the first ${MOST_EXAMINED}.`);
  const all = isMirror ? mirrorsOf(ring.audit) : encounters.slice(0, MOST_EXAMINED);
  return Promise.all(
    all.map(async (encounter) => {
      const tactics = hasSmart(encounter) ? "smart" : "simple";
      const trial = await ring.play({ encounter, fights: 20 });
      return { encounter, isMirror, fights: affordable(encounter, trial, tactics, 0.09) };
    }),
  );
}

export async function findStalemates(ring: Ring): Promise<Examined> {
  const { audit, seed } = ring;
  const skipped: string[] = [];
  const all = await examinees(ring, skipped);
  const found = await Promise.all(
    all.map(async (each): Promise<Flaw[]> => {
      const { encounter, isMirror, fights } = each;
      const fought = await ring.play({ encounter, fights });
      const share = meanShare([shareOf(timesWon(fought, UNFINISHED), fights)], all.length);
      if (share.low < OFTEN) return [];
      if (await endsWithWit(ring, encounter, share)) {
        skipped.push(
          `“${encounter.label}” often has no end under simple tactics, but smart ones end it, so it is not counted as a stalemate.`,
        );
        return [];
      }
      const why = fought.limit?.includes(`${LAB_LIMITS.rounds} rounds`)
        ? `have no winner after ${LAB_LIMITS.rounds} rounds`
        : `are stopped by the rules (${fought.limit?.replace(/\.$/, "")})`;
      const text = `${isMirror ? "A duel between two of the same legal character" : `The encounter “${encounter.label}”`} often cannot end: ${shareText(share)} of its fights ${why}.`;
      const command = isMirror
        ? ring.again("stalemate")
        : audit.command(
            "sim",
            encounter.key,
            "--game",
            audit.subject.name,
            "--seed",
            String(seed),
            "--fights",
            String(fights),
          );
      return [
        { kind: "stalemate", ...about(audit, each, "attacks"), text, size: share.value, command, fight: encounter },
      ];
    }),
  );
  return { flaws: oneOfMirrors(found.flat(), all), skipped };
}

/** Whether the tactics are to blame, and not the rules: `simple` never tries another weapon or a spell. */
async function endsWithWit(ring: Ring, encounter: Encounter, share: Interval): Promise<boolean> {
  if (hasSmart(encounter) || lineup(encounter).length > 12) return false;
  const smart = withMembers(encounter, undefined, (member) => ({ ...member, tactics: "smart" }));
  const fought = await ring.play({ encounter: smart, fights: SMART_FIGHTS });
  return timesWon(fought, UNFINISHED) === 0 && shareOf(0, SMART_FIGHTS).high < share.low;
}

export async function findFirstStrikes(ring: Ring): Promise<Flaw[]> {
  const all = (await examinees(ring, [])).filter(({ encounter }) => encounter.sides.length === 2);
  const found = await Promise.all(
    all.map(async (each): Promise<Flaw[]> => {
      const { encounter, isMirror, fights } = each;
      // Where the order is fixed, listing the sides the other way round is what lets the second go first.
      const turned = { ...encounter, sides: encounter.sides.toReversed() };
      const runs = await Promise.all([encounter, turned].map((it) => ring.play({ encounter: it, fights })));
      const shares = [0, 1].flatMap((side) => {
        const opened = runs.flatMap(({ winners, openers }, run) => {
          const index = run === 0 ? side : 1 - side;
          return [...winners].flatMap((winner, fight) =>
            openers[fight] === index && winner >= 0 ? winner === index : [],
          );
        });
        // Both runs have the same dice, so together they may be worth no more than one.
        const tried = Math.min(
          opened.length,
          Math.ceil(
            opened.length /
              (runs.filter(({ openers }, run) => openers.includes(run === 0 ? side : 1 - side)).length || 1),
          ),
        );
        return tried >= FEWEST_OPENINGS ? shareOf((opened.filter(Boolean).length / opened.length) * tried, tried) : [];
      });
      const share = shares.length === 2 ? meanShare(shares, all.length) : undefined;
      if (!share || share.low < DECIDES) return [];
      const what = isMirror ? "a duel between two of the same legal character" : `“${encounter.label}”`;
      const bars = shares.map((it, side) => ({
        ...it,
        label: `${encounter.sides[side]?.name}, going first`,
        text: percent(it.value),
        isMarked: true,
      }));
      const { subjects, place } = about(ring.audit, each, "initiative");
      return [
        {
          kind: "lopsided",
          subjects: [...subjects, ...encounter.sides.map(({ name }) => name)],
          text: `Going first decides ${what}: the side that acts first wins ${shareText(share)} of the time.`,
          size: 2 * share.value - 1,
          place,
          chart: { title: "The chance of winning", bars, guide: 0.5 },
          command: ring.again("lopsided"),
          fight: encounter,
        },
      ];
    }),
  );
  return oneOfMirrors(found.flat(), all);
}

/** A mirror fight is in no file, so it is known by the rule that it shows up. */
function about(
  audit: Audit,
  { encounter, isMirror }: Examinee,
  rule: "attacks" | "initiative",
): Pick<Flaw, "subjects" | "place"> {
  if (!isMirror) return { subjects: [encounter.key], place: audit.place("encounters", encounter.key) };
  const attacks = keysOf(audit.game.roles.attacks);
  if (rule === "attacks") return { subjects: attacks, place: audit.place("actions", attacks[0] ?? "") };
  return { subjects: ["initiative"], place: audit.place("initiative") };
}

/** Mirror fights make one finding between them, and only if at least half of them show it. */
function oneOfMirrors(flaws: readonly Flaw[], all: readonly Examinee[]): Flaw[] {
  if (!all[0]?.isMirror) return [...flaws];
  return 2 * flaws.length >= all.length ? flaws.toSorted((a, b) => a.size - b.size).slice(0, 1) : [];
}
