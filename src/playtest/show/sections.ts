// The words and charts of a report, which the terminal, the page and the app all show.

import { renderValue } from "../../formula/explain/render.ts";
import type { Origin } from "../../game/model/about.ts";
import { labelOf } from "../../game/model/about.ts";
import type { FindingKind } from "../../game/model/intended.ts";
import { FINDING_KINDS } from "../../game/model/intended.ts";
import type { OptionValue } from "../../game/model/option.ts";
import type { Ruling } from "../fights/rulings.ts";
import type { Gain, Worth } from "../fights/worth.ts";
import type { Bar, BarChart, Flaw, RulePlace } from "../finding.ts";
import type { Playtest } from "../playtest.ts";
import { EXACT_PARTS, REPORT_PARTS } from "../playtest.ts";
import { allOf, gainText, howMany } from "../words.ts";

export const KIND_TITLES: Record<FindingKind, string> = {
  impossible: "Foregone roll",
  stalemate: "Stalemate",
  order: "Odd price",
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
  return `How many more fights in 100 a side wins when each of its members has one more point. Each fight was played with and without it, on the same dice: ${allOf(testbeds)}. Tactics are simple: everyone attacks the nearest enemy with their first weapon.`;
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
        ? ["smart", ...settings.map(([option, value]) => settingText(option, value))]
        : [];
    const name = labelOf(each.name);
    return [
      barOf(how.length > 0 ? `${name} (${how.join(", ")})` : name, each, each.verdict === "dump"),
      ...each.under.map((it) => barOf(`${name} (smart, ${settingText(it.option, it.value)})`, it)),
    ];
  });
  return { title: "The gain from one more point", bars: bars.sort((a, b) => b.value - a.value) };
}

function settingText(option: string, value: OptionValue): string {
  return `${option.replaceAll("_", " ")}: ${valueText(value)}`;
}

function valueText(value: OptionValue): string {
  return renderValue(value).replaceAll("_", " ");
}

export function worthNotes({ worth }: Playtest): string[] {
  const named = (verdict: Worth["verdict"]): string[] =>
    worth.filter((it) => it.verdict === verdict).map(({ name }) => name);
  const [dumps, unplayed, stepped] = [named("dump"), named("unplayed"), named("stepped")];
  const harmful = worth.filter(({ high }) => high < 0).map(({ name }) => name);
  const spent = worth.filter(({ tactics, high, low }) => tactics === "smart" && high > low).map(({ name }) => name);
  return [
    dumps.length > 0 &&
      `In fights, ${allOf(dumps, 20)} ${dumps.length === 1 ? "is a dump stat" : "are dump stats"}: a point there is worth less than a fifth of a point in the best attribute.`,
    unplayed.length > 0 &&
      `The tactics made no use of ${allOf(unplayed, 20)}, so these fights do not tell what ${unplayed.length === 1 ? "it is" : "they are"} worth.`,
    stepped.length > 0 &&
      `${allOf(stepped, 20)} ${stepped.length === 1 ? "counts" : "count"} in steps: one more point changes nothing for these characters, but several do.`,
    harmful.length > 0 &&
      `More ${allOf(harmful)} loses fights. That may be the tactics’ doing: one who acts first walks up to the enemy, where a player might wait.`,
    spent.length > 0 &&
      `Only smart tactics, which weigh every action, make full use of ${allOf(spent)}, so that was measured with them, in a smaller fight. Each fight starts with everything there to spend, and where fights are slow the figure is the mean over three points.`,
  ].filter((note) => note !== false);
}

export function rulingTitle({ label, from, to }: Ruling): string {
  return `${label}: from ${valueText(from)} to ${valueText(to)}`;
}

export const RULINGS_LEAD =
  "What flipping each option changes, the weightiest first. A chance that goes from 50% to 55% rises by 5 points.";

const FIGHTS_ONLY =
  "Anything that fights leave out. They measure only fighting, by plain tactics, so a choice that loses them may be the best one elsewhere.";

/** What was not examined, ending with what no report can examine. */
export function limitsOf({ skipped, done }: Playtest): string[] {
  const left = REPORT_PARTS.filter((part) => !done.includes(part));
  const isFought = done.some((part) => !(EXACT_PARTS as readonly string[]).includes(part));
  return [
    ...(left.length > 0 ? [`These parts were not run: ${allOf(left, REPORT_PARTS.length)}.`] : []),
    ...skipped,
    "Rules that are only words, and whatever the GM decides.",
    ...(isFought ? [FIGHTS_ONLY] : []),
  ];
}

export const INTERVALS =
  "Figures about fights come from playing them. Any other is exact, unless it has a range. Ranges allow for the number of comparisons: 95 times in 100, all those of one section hold.";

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
