import { FormulaError } from "../formula/error.ts";
import { sameName } from "../formula/suggest.ts";
import type { Game } from "../game/model/game.ts";
import type { FindingKind, Intended } from "../game/model/intended.ts";
import { FINDING_KINDS } from "../game/model/intended.ts";
import { RuleError } from "../rules/errors.ts";
import type { AskedGame } from "./audit.ts";
import { Audit } from "./audit.ts";
import { SEARCHES } from "./exact/exact.ts";
import { findStalemates } from "./fights/encounters.ts";
import type { BoutPool } from "./fights/ring.ts";
import { NoFights, Ring } from "./fights/ring.ts";
import { findLopsided } from "./fights/rivals.ts";
import type { Ruling } from "./fights/rulings.ts";
import { weighRulings } from "./fights/rulings.ts";
import type { Testbed } from "./fights/testbeds.ts";
import { hasFights, smartTestbed, testbedsOf } from "./fights/testbeds.ts";
import type { Worth } from "./fights/worth.ts";
import { measureWorth } from "./fights/worth.ts";
import type { Examined, Flaw } from "./finding.ts";
import { worstFirst } from "./finding.ts";

/** The parts of a report that play fights, with the share of the whole that each usually takes. */
const FOUGHT = { stalemate: 0.04, lopsided: 0.22, worth: 0.48, rulings: 0.2 } as const;

export const EXACT_PARTS = Object.keys(SEARCHES) as FindingKind[];
export const REPORT_PARTS = [...FINDING_KINDS, "worth", "rulings"] as const;
export type ReportPart = (typeof REPORT_PARTS)[number];

/** A playtest report, whole or so far. It is plain data. */
export interface Playtest {
  readonly name: string;
  readonly accent: string;
  readonly seed: number;
  /** The parts that are finished. */
  readonly done: readonly ReportPart[];
  /** Worst first. */
  readonly findings: readonly Flaw[];
  /** Those that the game's file marks as meant. */
  readonly intended: readonly (Flaw & { readonly reason: string })[];
  /** The most valuable first. */
  readonly worth: readonly Worth[];
  readonly rulings: readonly Ruling[];
  /** The fights on which worth and rulings were measured, in words. */
  readonly testbeds: readonly string[];
  /** What was not examined, and why. */
  readonly skipped: readonly string[];
}

export interface PlaytestSettings {
  readonly seed: number;
  /** All of them, by default. */
  readonly parts?: readonly ReportPart[] | undefined;
  /** Told the report so far, and the share of the work that is done. */
  readonly progress?: ((report: Playtest, share: number) => void) | undefined;
}

/** Reads a whole game, and says what is wrong with it. One seed gives one report, on any number of threads. */
export async function playtest(
  game: Game,
  asked: AskedGame,
  settings: PlaytestSettings,
  pool: BoutPool,
): Promise<Playtest> {
  const { seed, parts = REPORT_PARTS, progress } = settings;
  const audit = new Audit(game, asked);
  const flaws: Flaw[] = [];
  const skipped: string[] = [];
  const done: ReportPart[] = [];
  const measured: { -readonly [Key in "worth" | "rulings" | "testbeds"]: Playtest[Key] } = {
    worth: [],
    rulings: [],
    testbeds: [],
  };
  const report = (): Playtest => {
    const { name, accent } = game;
    return { name, accent, seed, done: [...done], ...measured, ...sortOut(game, flaws, skipped, done) };
  };
  const take = (found: Examined): void => {
    flaws.push(...found.flaws);
    skipped.push(...found.skipped);
  };

  const shareOfPart = (part: ReportPart): number => FOUGHT[part as keyof typeof FOUGHT] ?? 0.01;
  const whole = parts.reduce((sum, part) => sum + shareOfPart(part), 0);
  let share = 0;
  const tell = (more = 0): void => {
    share = Math.max(share, (done.reduce((sum, part) => sum + shareOfPart(part), 0) + more) / whole);
    progress?.(report(), Math.min(1, share));
  };

  for (const kind of EXACT_PARTS.filter((part) => parts.includes(part))) {
    take(SEARCHES[kind]?.(audit) ?? { flaws: [], skipped: [] });
    done.push(kind);
    tell();
  }

  let [current, before] = [0, 0];
  // More bouts are asked for as the first come back, so a part is never shown as nearly done on the strength of a few.
  const ring = new Ring(audit, seed, pool, () =>
    tell((current * (ring.answered - before)) / (ring.asked - before + 60 * current)),
  );
  let canFight = hasFights(game);
  let plain: Promise<Testbed[]> | undefined;
  let clever: Promise<Testbed[]> | undefined;
  const testbeds = async (): Promise<Testbed[]> => {
    plain ??= canFight ? testbedsOf(ring) : Promise.resolve([]);
    const found = await plain;
    measured.testbeds = found.map(({ name }) => name);
    if (canFight && found.length === 0)
      skipped.push("Changes in the chance of winning: no fight could be brought near to even and finished.");
    return found;
  };
  const smart = (): Promise<Testbed[]> => {
    clever ??= testbeds().then((found) => smartTestbed(ring, found));
    return clever;
  };
  const fought: Record<keyof typeof FOUGHT, () => Promise<void>> = {
    stalemate: async () => take(canFight ? await findStalemates(ring) : { flaws: [], skipped: [] }),
    lopsided: async () => take(canFight ? await findLopsided(ring) : { flaws: [], skipped: [] }),
    async worth() {
      const found = await testbeds();
      measured.worth = found.length > 0 ? await measureWorth(ring, found, smart, skipped) : [];
    },
    async rulings() {
      if (game.options.length > 0) measured.rulings = await weighRulings(ring, await testbeds(), smart, skipped);
    },
  };
  for (const part of (Object.keys(FOUGHT) as (keyof typeof FOUGHT)[]).filter((it) => parts.includes(it))) {
    if (!hasFights(game))
      skipped.push(
        "Fights: the game has no encounters, and its roles do not say how to attack and when someone is out.",
      );
    [current, before] = [FOUGHT[part], ring.answered];
    try {
      await fought[part]();
    } catch (error) {
      if (!(error instanceof NoFights || error instanceof RuleError || error instanceof FormulaError)) throw error;
      skipped.push(`Fights: ${error.message}`);
      [canFight, plain, clever] = [false, undefined, undefined];
    }
    done.push(part);
    tell();
  }
  return report();
}

/** Sets aside the findings that are marked as intended. A mark that fits none is mentioned, as it may be misspelled. */
function sortOut(
  game: Game,
  flaws: readonly Flaw[],
  skipped: readonly string[],
  done: readonly ReportPart[],
): Pick<Playtest, "findings" | "intended" | "skipped"> {
  const fits = (mark: Intended, { kind, subjects: [first = ""] }: Flaw): boolean =>
    mark.kind === kind && sameName(mark.subject, first);
  const ranked = worstFirst(flaws).map((flaw) => ({ flaw, mark: game.intended.find((mark) => fits(mark, flaw)) }));
  const idle = game.intended.filter((mark) => done.includes(mark.kind) && !flaws.some((flaw) => fits(mark, flaw)));
  return {
    findings: ranked.flatMap(({ flaw, mark }) => (mark ? [] : flaw)),
    intended: ranked.flatMap(({ flaw, mark }) => (mark ? { ...flaw, reason: mark.reason } : [])),
    skipped: [
      ...new Set([
        ...skipped,
        ...idle.map(({ kind, subject }) => `The mark “${kind}: ${subject}” under “intended” fits no finding.`),
      ]),
    ],
  };
}
