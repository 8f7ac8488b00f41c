// The words and charts of a report, which the terminal, the page and the app all show.

import { renderValue } from "../../formula/explain/render.ts";
import type { Origin } from "../../game/model/about.ts";
import type { FindingKind } from "../../game/model/intended.ts";
import { FINDING_KINDS } from "../../game/model/intended.ts";
import type { Ruling } from "../fights/rulings.ts";
import type { Gain, Worth } from "../fights/worth.ts";
import type { Bar, BarChart, Flaw, RulePlace } from "../finding.ts";
import type { Playtest } from "../playtest.ts";
import { REPORT_PARTS } from "../playtest.ts";
import { allOf, gainText, howMany } from "../words.ts";

export const KIND_TITLES: Record<FindingKind, string> = {
  impossible: "Foregone roll",
  stalemate: "Stalemate",
  order: "Order of purchases",
  lopsided: "Lopsided",
  unreachable: "Out of reach",
  dominated: "Never the best choice",
  gap: "Gap in the dice",
  unused: "Unused",
};

const ORIGIN_WORDS: Record<Origin, string> = {
  written: "as written",
  ruling: "a ruling",
  inherited: "inherited",
  added: "added",
};

export function placeText({ where, origin }: RulePlace): string {
  return [where, origin && ORIGIN_WORDS[origin]].filter(Boolean).join(" · ");
}

/** The lines that mark a finding as intended. */
export function markText({ kind, subjects: [name = ""] }: Flaw): string {
  const key = /^[\p{L}_][\p{L}\p{N}_ -]*$/u.test(name) ? name : JSON.stringify(name);
  return `intended:\n  ${kind}:\n    ${key}: Your reason.`;
}

export function summaryText({ findings, intended, done }: Playtest): string {
  const marked = intended.length > 0 ? `, besides ${intended.length} marked as intended` : "";
  if (findings.length > 0)
    return `${howMany(findings.length, "finding")}${findings.length > 1 ? ", worst first" : ""}${marked}.`;
  const isWhole = FINDING_KINDS.every((kind) => done.includes(kind));
  return `No flaws were found${isWhole ? "" : " in the parts that were examined"}${marked}.`;
}

export function worthLead({ testbeds }: Playtest): string {
  return `How much more often a side wins when each of its members has one more point, in points out of 100. Each fight was played with and without it, on the same dice: ${allOf(testbeds)}.`;
}

export function worthChart({ worth }: Playtest): BarChart {
  const barOf = (label: string, { gain, low, high }: Gain, isMarked = false): Bar => ({
    label,
    value: gain,
    ...(high > low && { low, high }),
    text: high > low ? gainText({ value: gain, low, high }) : "no change",
    isMarked,
  });
  const bars = worth.flatMap((each) => {
    const settings = Object.entries(each.settings).filter(([, value]) => typeof value === "string");
    const how =
      each.tactics === "smart" && each.high > each.low
        ? ["smart", ...settings.map(([option, value]) => `${option}: ${value}`)]
        : [];
    return [
      barOf(how.length > 0 ? `${each.name} (${how.join(", ")})` : each.name, each, each.verdict === "dump"),
      ...each.under.map((it) => barOf(`${each.name} (smart, ${it.option}: ${renderValue(it.value)})`, it)),
    ];
  });
  return { title: "The gain from one more point", bars: bars.sort((a, b) => b.value - a.value) };
}

export function worthNotes({ worth }: Playtest): string[] {
  const named = (verdict: Worth["verdict"]): string[] =>
    worth.filter((it) => it.verdict === verdict).map(({ name }) => name);
  const [dumps, unplayed] = [named("dump"), named("unplayed")];
  const harmful = worth.filter(({ high }) => high < 0).map(({ name }) => name);
  const spent = worth.filter(({ tactics, high, low }) => tactics === "smart" && high > low).map(({ name }) => name);
  return [
    dumps.length > 0 &&
      `In fights, ${allOf(dumps, 20)} ${dumps.length === 1 ? "is a dump stat" : "are dump stats"}: a point there is worth less than a fifth of a point in the best attribute.`,
    unplayed.length > 0 &&
      `The tactics made no use of ${allOf(unplayed, 20)}, so these fights do not tell what ${unplayed.length === 1 ? "it is" : "they are"} worth.`,
    harmful.length > 0 &&
      `More ${allOf(harmful)} loses fights. That may be the tactics’ doing: one who acts first walks up to the enemy, where a player might wait.`,
    spent.length > 0 &&
      `Only smart tactics make full use of ${allOf(spent)}, so that was measured with them, in a smaller fight. Each fight starts with everything there to spend, and where fights are slow the figure is the mean over three points.`,
  ].filter((note) => note !== false);
}

export function rulingTitle({ label, from, to }: Ruling): string {
  return `${label}: from ${renderValue(from)} to ${renderValue(to)}`;
}

export const RULINGS_LEAD =
  "What flipping each option changes, the weightiest first. Changes in a chance are in points out of 100.";

/** What was not examined, ending with what no report can examine. */
export function limitsOf({ skipped, done }: Playtest): string[] {
  const left = REPORT_PARTS.filter((part) => !done.includes(part));
  return [
    ...(left.length > 0 ? [`These parts were not run: ${allOf(left, REPORT_PARTS.length)}.`] : []),
    ...skipped,
    "Rules that are only words, and whatever the GM decides.",
    "Anything that fights leave out. They measure only fighting, by plain tactics, so a choice that loses them may be the best one elsewhere.",
  ];
}

export const INTERVALS =
  "A figure with no range is exact. Ranges allow for the number of comparisons: 95 times in 100, all those of one section hold.";

/** Where a chart's bars start and end, as shares of its width. */
export function scaleOf({ bars, guide }: BarChart): (value: number) => number {
  const all = [
    0,
    ...(guide === undefined ? [] : [1]),
    ...bars.flatMap(({ value, low = value, high = value }) => [low, high]),
  ];
  const [least, most] = [Math.min(...all), Math.max(...all)];
  return (value) => (value - least) / (most - least || 1);
}
