interface Measure {
  readonly kind: "weight" | "length";
  /** In kilograms or meters. */
  readonly size: number;
}

const POUND = 0.45359237;
const FOOT = 0.3048;

/** A unit's spellings, the first of which stands for all. */
const MEASURES: readonly (readonly [spellings: string, kind: Measure["kind"], size: number])[] = [
  ["lb lbs pound pounds #", "weight", POUND],
  ["oz ounce ounces", "weight", POUND / 16],
  ["st stone stones", "weight", POUND * 14],
  ["kg kgs kilo kilos kilogram kilograms кг", "weight", 1],
  ["g gr gram grams г", "weight", 0.001],
  ["tonne tonnes", "weight", 1000],
  ['in inch inches " ″ ”', "length", FOOT / 12],
  ["ft foot feet ' ′ ’", "length", FOOT],
  ["yd yds yard yards", "length", FOOT * 3],
  ["mi mile miles", "length", FOOT * 5280],
  ["mm", "length", 0.001],
  ["cm", "length", 0.01],
  ["m meter meters metre metres м", "length", 1],
  ["km kilometer kilometers kilometre kilometres км", "length", 1000],
];

const BY_SPELLING = new Map(
  MEASURES.flatMap(([spellings, kind, size]) =>
    spellings.split(" ").map((spelling, _, [key = spelling]) => [spelling, { key, kind, size }] as const),
  ),
);

/** One spelling for a unit, whatever its case, period or plural. */
export function unitKey(written: string): string {
  const word = written.trim().toLowerCase().replace(/\.$/, "");
  return BY_SPELLING.get(word)?.key ?? word.replace(/(?<=\p{L}{3})(?<!s)s$|(?<=x)es$/u, "");
}

export function measureOf(unit: string): Measure | undefined {
  return BY_SPELLING.get(unit);
}

/** How many of `to` make one `from`, if both are weights or both lengths. */
export function conversion(from: string, to: string): number | undefined {
  const [a, b] = [measureOf(from), measureOf(to)];
  return a && a.kind === b?.kind ? a.size / b.size : undefined;
}

/** A word that multiplies a number, and so can never just be left off. */
export function isMagnitude(word: string): boolean {
  return /^(k|kk|mn|mil|mill|mio|mln|bn|doz|dozen|score|gross|grand|hundred|thousand|[a-z]+illion|lakh|crore|[km]cr|\p{Sc}[kmb]|тыс|млн|[万千億]|'?000s?|x?1,?000?s?)$/u.test(
    word,
  );
}

/** A coin that is usually a part of another. */
export function isSmallCoin(unit: string): boolean {
  return /^([csebp]p|[cpds¢]|copper|silver|cent|pence|penny|shilling)( |$)/.test(unit);
}

function isCoin(unit: string): boolean {
  return isSmallCoin(unit) || /^(gp|gold|cr|credit|eb|usd|eur|\p{Sc})$/u.test(unit);
}

const LONGEST_HEADING = 200;

/** Words in a heading's brackets that say which number it is, and not what it counts. */
const QUALIFIER = /^(each|ea|max|min|base|normal|short|long|avg|average|total|optional|approx|walk|melee|\d)$/;

/** A heading without its unit, and the unit, as in "Weight (kg)", "Range in feet" and "cost_gp". */
export function splitHeading(heading: string): { readonly name: string; readonly unit: string } {
  if (heading.length > LONGEST_HEADING) return { name: heading, unit: "" };
  const [, before, aside] = /^([^([,]*)[([,]([^)\]]*)/.exec(heading) ?? [];
  if (before !== undefined && aside !== undefined) {
    const words = aside
      .trim()
      .replace(/^in\s+/i, "")
      .split(/[\s/]+/)
      .map(unitKey);
    const known = words.find(isMagnitude) ?? words.find((word) => measureOf(word) ?? isCoin(word));
    const [only = "", other] = words;
    return { name: before, unit: known ?? (other !== undefined || QUALIFIER.test(only) ? "" : only) };
  }
  const words = heading
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")
    .replace(/:$/, "")
    .split(/[\s_/]+/);
  const unit = unitKey(words.at(-1) ?? "");
  const isUnit =
    words.length > 1 && (measureOf(unit) || isCoin(unit) || isMagnitude(unit)) && !/^(score|[cpds#])$/.test(unit);
  return isUnit ? { name: words.slice(0, -1).join(" ").replace(/ in$/i, ""), unit } : { name: heading, unit: "" };
}
