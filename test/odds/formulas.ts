import fc from "fast-check";

const small = (least: number, most: number) => fc.integer({ min: least, max: most });
const oneOf = fc.constantFrom;
const joined = (...parts: fc.Arbitrary<unknown>[]) => fc.tuple(...parts).map((found) => found.join(""));
const text = fc.constant;

const trigger = fc.oneof(text(""), small(1, 4), joined(oneOf("<", "<=", ">", ">=", "=", "<>"), small(0, 4)));
const selection = joined(oneOf("kh", "kl", "dh", "dl"), small(0, 3));
const clamp = joined(oneOf("min", "max"), small(0, 4));
const counting = fc.oneof(
  { weight: 3, arbitrary: text("") },
  joined(oneOf("cs>=", "cs<", "cs="), small(0, 4), oneOf("", "f1", "f<=2")),
);
const ending = fc.oneof(selection, selection, clamp, joined(oneOf("ro", "xo"), trigger));
const endless = joined(oneOf("x", "!!", "!p", "rr"), trigger);
const run = (modifier: fc.Arbitrary<string>, most: number) =>
  fc.array(modifier, { maxLength: most }).map((found) => found.join(""));

/** Pools that always end, with up to four modifiers in any order. */
export const finitePool = joined(small(0, 3), text("d"), oneOf(1, 2, 3, 4, "F"), run(ending, 4), counting);

/** Pools with one modifier that can go on forever, anywhere among the others. */
export const endlessPool = joined(
  small(1, 2),
  text("d"),
  oneOf(3, 4, "F"),
  run(ending, 2),
  endless,
  run(ending, 2),
  counting,
);

const tinyPool = joined(small(1, 2), text("d"), oneOf(2, 3, "F"), run(ending, 1));

/** Whole formulas, in which `a` and `b` are named rolls. */
export const formula = fc
  .letrec<{ number: string; flag: string }>((tie) => ({
    number: fc.oneof(
      { maxDepth: 3, depthSize: "medium" },
      fc.oneof(tinyPool, oneOf("a", "b", "d3"), small(-2, 4).map(String)),
      joined(text("("), tie("number"), oneOf(" + ", " - ", " * ", " / "), tie("number"), text(")")),
      joined(oneOf("floor(", "ceil(", "round(", "abs(", "-("), tie("number"), oneOf(")", " / 2)", " / 3)")),
      joined(oneOf("min(", "max("), tie("number"), text(", "), tie("number"), text(")")),
      joined(text("(if "), tie("flag"), text(" then "), tie("number"), text(" else "), tie("number"), text(")")),
      joined(oneOf("(let a = ", "(let b = "), tie("number"), text(" in "), tie("number"), text(")")),
      joined(
        text("{"),
        tie("number"),
        text(", "),
        tie("number"),
        oneOf("}", ", d2}"),
        run(fc.oneof(selection, clamp), 2),
        counting,
      ),
      oneOf("(d2)d3", "1d(d3)", "3d2kh(d2)", "2d3cs>=(a)", "(b)d2kl1", "{d3, a}kh(d2)", "d3[fire]"),
    ),
    flag: fc.oneof(
      { maxDepth: 1 },
      joined(tie("number"), oneOf(" = ", " != ", " < ", " <= ", " > ", " >= "), tie("number")),
      joined(oneOf("(", "not ("), tie("flag"), oneOf(" and ", " or "), tie("flag"), text(")")),
    ),
  }))
  .number.map((body) => `let a = d3 in let b = d2 in ${body}`);
