// A report as a page. The file that `--html` writes and the app's screen are both this.

import type { Markup } from "../../rulebook/pages/markup.ts";
import { tag } from "../../rulebook/pages/markup.ts";
import type { BarChart, Flaw } from "../finding.ts";
import type { Playtest } from "../playtest.ts";
import {
  INTERVALS,
  KIND_TITLES,
  limitsOf,
  markText,
  placeText,
  RULINGS_LEAD,
  rulingTitle,
  scaleOf,
  worthChart,
  worthLead,
  worthNotes,
} from "./sections.ts";

export function reportMarkup(report: Playtest): Markup {
  const findings = report.findings.map((flaw) => [findingMarkup(flaw), markingMarkup(flaw)]);
  return tag(
    "div.report",
    {},
    findings.length > 0 && section("Findings", list("ol.report-findings", findings)),
    measuresMarkup(report, false),
  );
}

function section(title: string, ...body: (Markup | Markup[])[]): Markup {
  return tag("section", {}, tag("h2", {}, title), body);
}

function list(name: string, items: readonly Markup[][]): Markup {
  return tag(
    name,
    {},
    items.map((item) => tag("li", {}, item)),
  );
}

function hint(text: string): Markup {
  return tag("p.report-hint", {}, text);
}

/** All that follows the findings. While it `isRunning`, a report cannot yet say what it left out. */
export function measuresMarkup(report: Playtest, isRunning: boolean): Markup {
  const { intended, worth, rulings } = report;
  return tag(
    "div",
    {},
    worth.length > 0 &&
      section(
        "What a point is worth",
        tag("p", {}, worthLead(report)),
        chartMarkup(worthChart(report)),
        worthNotes(report).map((note) => tag("p", {}, note)),
      ),
    rulings.length > 0 &&
      section(
        "Rulings",
        tag("p", {}, RULINGS_LEAD),
        list(
          "ul.report-list",
          rulings.map((ruling) => [
            tag("h3", {}, rulingTitle(ruling)),
            ...(ruling.about ? [tag("p.report-about", {}, ruling.about)] : []),
            tag("p", {}, ruling.text),
            hint(placeText(ruling.place)),
          ]),
        ),
      ),
    intended.length > 0 &&
      section(
        "Marked as intended",
        list(
          "ul.report-list",
          intended.map(({ text, reason, place }) => [
            tag("p", {}, text),
            hint([reason, placeText(place)].filter(Boolean).join(" · ")),
          ]),
        ),
      ),
    !isRunning &&
      section(
        "Not examined",
        list(
          "ul",
          limitsOf(report).map((line) => [line]),
        ),
        hint(`${INTERVALS} The seed was ${report.seed}.`),
      ),
  );
}

export function findingMarkup({ kind, text, chart, place, command }: Flaw, isNew = false): Markup {
  return tag(
    "div",
    {},
    tag("h3", {}, KIND_TITLES[kind], isNew && tag("span.report-new", {}, "New")),
    tag("p", {}, text),
    chart && chartMarkup(chart),
    hint(placeText(place)),
    tag("p", {}, tag("code", {}, command)),
  );
}

export function markingMarkup(flaw: Flaw): Markup {
  return tag(
    "details",
    {},
    tag("summary", {}, "Is this intended?"),
    tag("p", {}, "Say so in the game’s file:"),
    tag("pre", {}, markText(flaw)),
  );
}

/** A table whose middle column is drawn, so that it reads aloud as its labels and numbers. */
function chartMarkup(chart: BarChart): Markup {
  const scale = scaleOf(chart);
  const x = (value: number): string => `${(100 * scale(value)).toFixed(2)}%`;
  const rule = (name: string, value: number): Markup =>
    tag(`line.${name}`, { x1: x(value), x2: x(value), y1: 0, y2: "100%" });
  const rows = chart.bars.map(({ label, value, text, low, high, isMarked }) => {
    const width = `${(100 * Math.abs(scale(value) - scale(0))).toFixed(2)}%`;
    const drawing = tag(
      "svg",
      { "aria-hidden": "true" },
      tag("rect", { x: x(Math.min(0, value)), width, y: "20%", height: "60%" }),
      low !== undefined &&
        high !== undefined &&
        tag("line.report-range", { x1: x(low), x2: x(high), y1: "50%", y2: "50%" }),
      rule("report-axis", 0),
      chart.guide !== undefined && rule("report-guide", chart.guide),
    );
    return tag(
      isMarked ? "tr.report-marked" : "tr",
      {},
      tag("th", { scope: "row" }, label),
      tag("td.report-bar", {}, drawing),
      tag("td", {}, text),
    );
  });
  return tag("table.report-chart", {}, tag("caption", {}, chart.title), tag("tbody", {}, rows));
}
