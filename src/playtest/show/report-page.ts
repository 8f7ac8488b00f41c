import { htmlOf, tag } from "../../rulebook/pages/markup.ts";
import type { Playtest } from "../playtest.ts";
import { reportMarkup } from "./report-markup.ts";
import { summaryText } from "./sections.ts";

/** The look of a report, in the app's own variables. It is text, since the command line has no bundler to load a sheet. */
export const REPORT_STYLE = `
.report { overflow-wrap: anywhere; }
.report section { margin-top: 2rem; }
.report h2 { font-size: 1.5rem; margin: 0 0 .5rem; padding-bottom: .2rem; border-bottom: 2px solid var(--accent); color: var(--accent); break-after: avoid; }
.report h3 { font-size: 1.05rem; font-weight: 700; margin: 0; break-after: avoid; }
.report p { margin: .35rem 0; max-width: none; }
.report h2 + p { break-after: avoid; }
.report ul { margin: 0; padding-left: 1.2rem; list-style: disc; }
.report .report-findings { margin: 0; padding-left: 1.6rem; list-style: decimal; }
.report .report-list { padding: 0; list-style: none; }
.report-findings > li, .report-list > li { padding: .8rem 0; border-bottom: 1px solid var(--rule); break-inside: avoid; }
.report-findings > li:last-child, .report-list > li:last-child { border: 0; }
.report-findings > li::marker { font-weight: 700; color: var(--accent); }
.report-hint, .report details { font-size: .9rem; color: var(--muted); }
.report-about { font-style: italic; }
.report summary { cursor: pointer; padding: .2rem 0; }
.report code, .report pre { font: .78rem/1.5 var(--mono); white-space: pre-wrap; color: var(--muted); background: none; padding: 0; }
.report pre { margin: 0; padding: .5rem; background: var(--paper-sunk); color: var(--ink); }
.report-new { margin-left: .5rem; padding: 0 .4rem; font-size: .85rem; color: var(--bad); border: 1px solid; border-radius: 4px; }
.report-chart { width: 100%; margin: .6rem 0; border-collapse: collapse; font-size: .92rem; line-height: 1.2; break-inside: avoid; font-variant-numeric: lining-nums tabular-nums; }
.report-chart caption { padding-bottom: .2rem; text-align: left; font: inherit; font-style: italic; color: var(--muted); }
.report-chart th, .report-chart td { padding: 0; border: 0; font: inherit; color: inherit; text-align: right; vertical-align: middle; overflow-wrap: normal; }
.report-chart th { padding-right: .5rem; }
.report-chart td { width: 1%; padding-left: .5rem; text-align: left; white-space: nowrap; }
.report-chart .report-bar { width: 55%; padding: 0; }
.report-chart svg { display: block; width: 100%; height: 1.35rem; overflow: visible; }
.report-chart rect { fill: var(--accent); opacity: .45; }
.report-marked rect { opacity: .85; }
.report-chart .report-marked > * { font-weight: 700; }
.report-range { stroke: var(--ink); stroke-width: 2; }
.report-axis, .report-guide { stroke: var(--rule-strong); }
.report-guide { stroke-dasharray: 3 3; }
@media (max-width: 30rem) { .report-chart { font-size: .82rem; } .report-chart .report-bar { width: 32%; } .report-chart th { min-width: 5.5rem; } }
@media print { .report details { display: none; } }
`;

const PAGE_STYLE = `
:root { --paper: #fdfaf3; --paper-sunk: #ede5d3; --ink: #231e18; --muted: #63594b; --rule: #dbd1bb; --rule-strong: #8d816d; --mono: ui-monospace, Menlo, Consolas, monospace; }
body { max-width: 44rem; margin: 0 auto; padding: 1.5rem 1rem 3rem; background: var(--paper); color: var(--ink); font: 1.05rem/1.45 "Iowan Old Style", Palatino, Georgia, serif; }
h1 { margin: 0; font-size: 2.1rem; line-height: 1.15; overflow-wrap: anywhere; }
header p { margin: .3rem 0; color: var(--muted); }
@page { margin: 18mm; }
@media print { body { max-width: none; padding: 0; background: none; font-size: 11pt; } }
`;

/** One file that needs nothing else. */
export function reportPage(report: Playtest): string {
  const { name, accent } = report;
  // A pale accent is darkened, so that headings can be read. The loader has checked that it is a color.
  const colors = `:root { --accent: color-mix(in srgb, ${accent} 75%, black); }`;
  const head = [
    tag("meta", { charset: "utf-8" }),
    tag("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    tag("title", {}, `${name}: playtest report`),
  ];
  const header = tag(
    "header",
    {},
    tag("p", {}, "Playtest report"),
    tag("h1", {}, name),
    tag(
      "p",
      {},
      `${summaryText(report)} Rulewright made this report from the game’s rules alone, and lists at the end what it did not examine. Each finding has a command that shows it again.`,
    ),
  );
  const body = htmlOf(tag("body", {}, header, tag("main", {}, reportMarkup(report))));
  return `<!doctype html>\n<html lang="en"><head>${head.map(htmlOf).join("")}<style>${colors}${PAGE_STYLE}${REPORT_STYLE}</style></head>${body}</html>\n`;
}
