import { existsSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import type { Piscina } from "piscina";
import { diskReader } from "../../../files/disk.ts";
import { sameName, unknown } from "../../../formula/suggest.ts";
import { loadRules } from "../../../game/load/read.ts";
import { fightBout } from "../../../playtest/fights/bout.ts";
import type { BoutPool } from "../../../playtest/fights/ring.ts";
import type { Flaw, RulePlace } from "../../../playtest/finding.ts";
import type { Playtest } from "../../../playtest/playtest.ts";
import { playtest, REPORT_PARTS } from "../../../playtest/playtest.ts";
import { reportPage } from "../../../playtest/show/report-page.ts";
import { summaryText } from "../../../playtest/show/sections.ts";
import { Unusable, usable } from "../../exit.ts";
import { playtestText } from "../../output/playtest-text.ts";
import { print } from "../../output/print.ts";
import type { RunFlags } from "../../worker-pool.ts";
import { drawBar, seedOf, startThreads, threadsFor } from "../../worker-pool.ts";

interface ReportFlags extends RunFlags {
  html?: string;
  only?: string[];
}

export async function run(name: string, flags: ReportFlags): Promise<void> {
  const { option: options = {}, html } = flags;
  const game = usable(loadRules(name, diskReader, options));
  const parts = flags.only?.map((part) => {
    const known = REPORT_PARTS.find((each) => sameName(each, part));
    if (!known) throw new Unusable(`There is ${unknown("part of a report", part, REPORT_PARTS)}`);
    return known;
  });
  if (html !== undefined) refuseOutput(html);

  const pool = boutPool(flags);
  const watcher = process.stderr.isTTY ? watch() : undefined;
  // A report is sent to others, who have the game in some other folder.
  const asked = { doc: game.doc, options, name: html === undefined ? name : basename(resolve(name)) };
  let report: Playtest;
  try {
    report = await playtest(game, asked, { seed: seedOf(flags), parts, progress: watcher }, pool);
  } finally {
    if (watcher) process.stderr.write("\r\x1b[K");
    await pool.dismiss();
  }
  if (html !== undefined) writeFileSync(html, reportPage(report));
  print(flags, dataOf(report), () =>
    html === undefined ? playtestText(report) : `${summaryText(report)} The report is in ${html}.`,
  );
}

/** Says so before the fights are played, and not after. */
function refuseOutput(file: string): void {
  if (!existsSync(dirname(resolve(file))))
    throw new Unusable(`There is no folder ${dirname(file)} to write the report in.`);
  if (statSync(file, { throwIfNoEntry: false })?.isDirectory())
    throw new Unusable(`${file} is a folder. Name a file, such as report.html.`);
  if (existsSync(file) && !/\.html?$/i.test(file))
    throw new Unusable(`${file} is not an HTML file, so it is left as it is. Name one such as report.html.`);
}

/** The threads start with the first fight, so that the exact findings do not wait for them. */
function boutPool(flags: RunFlags): BoutPool & { dismiss(): Promise<void> } {
  const size = threadsFor(flags);
  if (size === 1) return { size, play: async (bout) => fightBout(bout), dismiss: async () => {} };
  let started: Promise<Piscina> | undefined;
  return {
    size,
    async play(bout) {
      started ??= startThreads(size);
      return (await started).run(bout, { name: "fightBout" });
    },
    dismiss: async () => (await started)?.destroy(),
  };
}

/** Shows each finding as it comes, above a progress bar. */
function watch(): (report: Playtest, share: number) => void {
  const shown = new Set<string>();
  return ({ findings }, share) => {
    for (const { kind, text } of findings.filter((flaw) => !shown.has(flaw.text))) {
      shown.add(text);
      process.stderr.write(`\r\x1b[KFound (${kind}): ${text}\n`);
    }
    drawBar(share);
  };
}

function dataOf({ name, seed, findings, intended, worth, rulings, testbeds, skipped }: Playtest): unknown {
  const placed = <T extends { place: RulePlace }>({ place: { at, origin }, ...rest }: T): object => ({
    ...rest,
    ...at,
    origin,
  });
  const plain = ({ fight: _, size: __, ...flaw }: Flaw): object => placed(flaw);
  return {
    game: name,
    seed,
    findings: findings.map(plain),
    intended: intended.map(plain),
    worth,
    rulings: rulings.map(placed),
    fights: testbeds,
    skipped,
  };
}
