import { parseNumber } from "../../game/document/doc-cursor.ts";
import { labelOf } from "../../game/model/about.ts";
import type { GameFormula } from "../../game/model/formula.ts";
import type { Game } from "../../game/model/game.ts";
import type { Check } from "../../game/model/play/check.ts";
import type { Grid } from "../../lab/report/grid.ts";
import type { Axis } from "../../lab/report/odds-table.ts";
import { oddsTables } from "../../lab/report/odds-table.ts";
import type { Article } from "../article.ts";
import { percent } from "../format.ts";
import { type Markup, tag } from "../pages/markup.ts";
import { a, inSentence, listed } from "../words/english.ts";

const LEVELS = 11;
const MOST_LINES = 5;
const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [420, 200, 38, 110, 10, 34];

/** The exact chances of the game's usual roll, as it gets easier and harder. A roll with no exact odds has none. */
export function oddsArticles(game: Game): Article[] {
  const check = game.roles.check ?? game.checks.find(({ hidden }) => !hidden);
  const skill = check && skillAxis(check);
  if (!check || !skill) return [];
  const usual = usualNumbers(game, check, skill);
  const difficulty = difficultyAxis(check, skill);
  const chart = (label: string, skill: NamedAxis, others: NamedAxis | undefined): Article[] => {
    // Where each entry has a grade of its own, a chart of something else is of the last grade.
    const isGraded = difficulty?.name.includes(".") && others !== difficulty;
    const grade = isGraded && difficulty ? [{ ...difficulty, values: difficulty.values.slice(-1) }] : [];
    const given = listed([
      ...usual.map(({ label = "", values }) => `${a(label)} of ${values.join()}`),
      ...grade.map(({ label = "", values }) => `the ${inSentence(label)} ${inSentence(values.join())}`),
    ]);
    const sides = others?.name.startsWith("opponent.") ? ["", "opponent."] : [""];
    const fixed = sides.flatMap((side) =>
      [...usual, ...grade].map(({ name, values }) => ({ name: side + name, values })),
    );
    const grids = oddsTables(game, {
      check: check.key,
      roller: {},
      axes: [skill, ...(others ? [others] : []), ...fixed],
    });
    const [grid] = typeof grids === "string" ? [] : grids;
    if (!grid || (new Set(grid.rows.map((row) => row[1])).size < 2 && new Set(grid.rows[0]?.slice(1)).size < 2))
      return [];
    const text = `The exact chance that “${check.label}” succeeds, by ${listed([skill, others ?? []].flat().map((axis) => inSentence(axis.label ?? "")))}${given && `, with ${given}`}.`;
    const names = others?.names ?? others?.values ?? grid.columns.slice(1).map((column) => column.label);
    return [{ key: label, label, text, origin: undefined, lines: [], figure: figureOf(grid, skill, names, text) }];
  };
  // An opposed roll is slow to solve, so its chart has fewer points.
  const every = (step: number): string[] => skill.values.filter((_, index) => index % step === 0);
  const some = every(4);
  const rival = {
    name: `opponent.${skill.name}`,
    label: `the opponent’s ${inSentence(skill.label ?? "")}`,
    values: some,
    names: some.map((value) => `Against ${value}`),
  };
  return [
    ...chart("Your chances", skill, difficulty),
    ...(check.opposed ? chart("Your chances against an opponent", { ...skill, values: every(2) }, rival) : []),
  ];
}

/** `names` are what a chart calls each of the values. */
type NamedAxis = Axis & { readonly names?: readonly string[] };

/** How good the roller is: the main number of the entry that is rolled, or else the first number that is given. */
function skillAxis({ inputs }: Check): NamedAxis | undefined {
  const lead = inputs.find(({ of }) => of?.main?.type.kind === "number");
  const main = lead?.of?.main;
  const given =
    inputs.find(({ type, gm }) => type.kind === "number" && !gm) ?? inputs.find(({ type }) => type.kind === "number");
  if (!lead || !main) return given && { name: given.key, label: given.label, values: levels(0, 5, 1) };
  const written = (formula: GameFormula | undefined): number | undefined => parseNumber(formula?.text ?? "");
  const usual = written(main.formula) ?? 0;
  const least = written(main.min?.formula) ?? Math.max(0, usual - 5);
  const most = written(main.max?.formula) ?? least + LEVELS - 1;
  return {
    name: `${lead.key}.${main.key}`,
    label: `${labelOf(lead.of.one)} ${inSentence(main.label)}`,
    values: levels(least, most, Math.ceil((most - least) / (LEVELS - 1))),
  };
}

function levels(least: number, most: number, step: number): string[] {
  return Array.from({ length: Math.floor((most - least) / (step || 1)) + 1 }, (_, index) =>
    String(least + index * step),
  );
}

/** How hard the roll is: the GM's usual numbers, or else a choice that every entry has. */
function difficultyAxis({ inputs }: Check, skill: Axis): NamedAxis | undefined {
  const graded = inputs.find(({ presets, key }) => presets.length > 1 && key !== skill.name);
  if (graded) {
    const presets = graded.presets.slice(0, MOST_LINES);
    return {
      name: graded.key,
      label: graded.label,
      values: presets.map(({ value }) => String(value)),
      names: presets.map(({ label }) => label),
    };
  }
  const lead = inputs.find(({ key }) => skill.name.startsWith(`${key}.`));
  const field = lead?.of?.fields.find(({ choices, only, kind }) => kind === "field" && choices.length > 1 && !only);
  const values = field?.choices.slice(0, MOST_LINES).map(({ key }) => key) ?? [];
  return lead && field && { name: `${lead.key}.${field.key}`, label: field.label, values, names: values.map(labelOf) };
}

function figureOf({ rows }: Grid, across: Axis, names: readonly string[], description: string): Markup {
  const lines = names
    .slice(0, MOST_LINES)
    .map((name, index) => ({ name, chances: rows.map((row) => Number(row[index + 1])) }));
  const x = (index: number): number =>
    Math.round(LEFT + (index * (WIDTH - LEFT - RIGHT)) / Math.max(1, rows.length - 1));
  const y = (chance: number): number => Math.round(TOP + (1 - chance) * (HEIGHT - TOP - BOTTOM));
  let above = -Infinity;
  const labels = lines
    .toSorted((one, other) => (other.chances.at(-1) ?? 0) - (one.chances.at(-1) ?? 0))
    .map(({ name, chances }) => {
      above = Math.max(above + 12, y(chances.at(-1) ?? 0) + 4);
      return tag("text", { x: WIDTH - RIGHT + 6, y: above }, name);
    });
  const chart = tag(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": description },
    [0, 0.25, 0.5, 0.75, 1].map((chance) => [
      tag("path.grid", { d: `M${LEFT} ${y(chance)}H${WIDTH - RIGHT}` }),
      tag("text.end", { x: LEFT - 5, y: y(chance) + 4 }, `${chance * 100}%`),
    ]),
    across.values.map((value, index) => tag("text.middle", { x: x(index), y: HEIGHT - BOTTOM + 14 }, value)),
    tag("text.middle", { x: (LEFT + WIDTH - RIGHT) / 2, y: HEIGHT - 4 }, across.label),
    lines.map(({ chances }, index) =>
      tag(`polyline.line-${index}`, { points: chances.map((chance, at) => `${x(at)},${y(chance)}`).join(" ") }),
    ),
    labels,
  );
  const head = tag(
    "tr",
    {},
    [across.label, ...lines.map(({ name }) => name)].map((label) => tag("th", { scope: "col" }, label)),
  );
  const body = across.values.map((value, at) =>
    tag(
      "tr",
      {},
      tag("th", { scope: "row" }, value),
      lines.map(({ chances }) => tag("td", {}, percent(chances[at] ?? 0))),
    ),
  );
  const numbers = tag(
    "details",
    {},
    tag("summary", {}, "The numbers"),
    tag("div.rulebook-table", {}, tag("table", {}, tag("thead", {}, head), tag("tbody", {}, body))),
  );
  return tag("figure.rulebook-chart", {}, chart, numbers);
}

/** The other entries that are rolled stand at their defaults. A default that is the lowest score is no usual one. */
function usualNumbers({ methods }: Game, { inputs }: Check, skill: Axis): Axis[] {
  return inputs.flatMap(({ key, of }) => {
    if (of?.main?.type.kind !== "number" || skill.name.startsWith(`${key}.`)) return [];
    const start = parseNumber(of.main.formula?.text ?? "") ?? 0;
    const { max = start } = methods.find((method) => method.for === of && method.min === start) ?? {};
    return {
      name: `${key}.${of.main.key}`,
      label: inSentence(of.one),
      values: [String(Math.round((start + max) / 2))],
    };
  });
}
