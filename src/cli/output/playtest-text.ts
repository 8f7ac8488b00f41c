import type { BarChart, Flaw } from "../../playtest/finding.ts";
import type { Playtest } from "../../playtest/playtest.ts";
import {
  INTERVALS,
  limitsOf,
  markText,
  placeText,
  RULINGS_LEAD,
  rulingTitle,
  summaryText,
  worthChart,
  worthLead,
  worthNotes,
} from "../../playtest/show/sections.ts";

const BAR = 24;

function findingText(flaw: Flaw): string {
  const { kind, text, chart, place, command } = flaw;
  const details = [...(chart ? chartLines(chart) : []), placeText(place), command].filter(Boolean);
  return [`${kind}: ${text}`, ...details.map((line) => `    ${line}`)].join("\n");
}

export function playtestText(report: Playtest): string {
  const { name, findings, intended, worth, rulings, seed } = report;
  const section = (title: string, lines: readonly string[]): string => [title.toUpperCase(), ...lines].join("\n");
  const [first] = findings;
  return [
    `${name}: playtest report, seed ${seed}\n${summaryText(report)}`,
    ...findings.map((flaw, index) => `${index + 1}. ${findingText(flaw)}`),
    first && `To mark a finding as intended, name it in the game's file:\n${markText(first).replace(/^/gm, "    ")}`,
    worth.length > 0 &&
      section("What a point is worth", [
        worthLead(report),
        ...chartLines(worthChart(report)).slice(1),
        ...worthNotes(report),
      ]),
    rulings.length > 0 &&
      section("Rulings", [
        RULINGS_LEAD,
        ...rulings.map((it) =>
          [`- ${rulingTitle(it)} (${it.option})`, it.about, it.text].filter(Boolean).join("\n    "),
        ),
      ]),
    intended.length > 0 &&
      section(
        "Marked as intended",
        intended.map(({ text, reason }) => `- ${text}${reason && `\n    ${reason}`}`),
      ),
    section("Not examined", [...limitsOf(report).map((line) => `- ${line}`), INTERVALS]),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function chartLines({ title, bars }: BarChart): string[] {
  const widest = (texts: readonly string[]): number => Math.max(...texts.map(({ length }) => length));
  const [labels, texts] = [widest(bars.map(({ label }) => label)), widest(bars.map(({ text }) => text))];
  const most = Math.max(...bars.map(({ value }) => Math.abs(value))) || 1;
  const lines = bars.map(({ label, value, text }) =>
    `  ${label.padEnd(labels)}  ${text.padStart(texts)}  ${(value < 0 ? "░" : "█").repeat(Math.round((BAR * Math.abs(value)) / most))}`.trimEnd(),
  );
  return [`${title}:`, ...lines];
}
