// Totals that a die skips, so that two targets are as hard as each other.

import type { Node } from "../../formula/check/tree.ts";
import { seededDice } from "../../formula/dice/dice.ts";
import { Frame } from "../../formula/run/frame.ts";
import { either } from "../../formula/suggest.ts";
import type { Native } from "../../formula/value.ts";
import { TEXT } from "../../formula/value.ts";
import { formulaOf } from "../../game/load/formula.ts";
import { freeScope } from "../../game/load/game.ts";
import type { Check } from "../../game/model/play/check.ts";
import type { Stages } from "../../game/model/play/choice.ts";
import type { CheckStep } from "../../game/model/play/step.ts";
import { chances } from "../../odds/chances.ts";
import type { Distribution } from "../../odds/solve/distribution.ts";
import { percent, shown } from "../../rulebook/format.ts";
import { rollCheck } from "../../rules/checks/check.ts";
import { solveStages } from "../../rules/choices/solve-stages.ts";
import { RunContext } from "../../rules/run-context.ts";
import type { Actor } from "../../rules/state/actor.ts";
import { NO_DICE } from "../../rules/state/instance.ts";
import { loadActor } from "../../rules/state/load.ts";
import { peace } from "../../rules/surroundings.ts";
import type { Audit } from "../audit.ts";
import type { Bar, Examined, Flaw, RulePlace } from "../finding.ts";
import { dialsOf, turnToLevel } from "../search/dials.ts";
import { mentions } from "../search/formulas.ts";
import { orSkip, SearchLimit } from "../search/search-limit.ts";

/** A gap so far out that fewer rolls than this lie beyond it is not worth anyone's time. */
const RARE = 0.01;
const MOST_BARS = 16;
/** The totals that are looked for in a check with pools. */
const POOL_TOTALS = Array.from({ length: 241 }, (_, step) => step - 40);

interface Gapped {
  readonly rolls: Distribution;
  readonly gaps: readonly number[];
  /** The share of rolls on the thinner side of the most central gap. */
  readonly beyond: number;
}

export function findGaps(audit: Audit, limit: SearchLimit = new SearchLimit(5_000)): Examined {
  const { game, subject } = audit;
  const skipped: string[] = [];
  const dice = game.vocabulary.dice.pairs().flatMap((die) =>
    orSkip(`Gaps in the die “${die.key}”`, skipped, () => {
      limit.spend();
      const node = game.vocabulary.diceNames.find(die.key, freeScope(game), 0) as Node;
      const found = gapsIn(chances(node, loadActor(game, "", {}).newFrame()).total);
      const command = audit.command("odds", die.key.replaceAll(" ", "_"), "--game", subject.name);
      const isChecked = game.checks.some((check) => rolls(check, die.key));
      return found && isChecked
        ? [flawOf(found, `The die “${die.key}”`, die.key, audit.place("dice", die.key), command)]
        : [];
    }),
  );
  const checks = game.checks
    .filter((check) => !check.sheet && !dice.some(({ subjects: [die = ""] }) => rolls(check, die)))
    .flatMap((check) => orSkip(`Gaps in the check “${check.label}”`, skipped, () => gapsOfCheck(audit, check, limit)));
  return { flaws: [...dice, ...checks], skipped };
}

function rolls({ cursor }: Check, die: string): boolean {
  return mentions(cursor.get("roll").doc, die);
}

/** A gap counts only if it is there for a weak character and a strong one alike. */
function gapsOfCheck(audit: Audit, check: Check, limit: SearchLimit): Flaw[] {
  const found: Gapped[] = [];
  for (const level of [0, 0.5, 1]) {
    limit.spend();
    const actor = loadActor(audit.game, "", {});
    if (level > 0) for (const dial of dialsOf(audit, actor)) turnToLevel(dial, level);
    const totals = totalsOf(check, actor);
    const gapped = totals && gapsIn(totals);
    if (!gapped) return [];
    found.push(gapped);
  }
  const place = audit.place("checks", check.key, "roll");
  return [
    flawOf(found[0] as Gapped, `For a new character, the check “${check.label}”`, check.key, place, audit.again("gap")),
  ];
}

/** Before any choice is made after the dice. */
function totalsOf(check: Check, actor: Actor): Distribution | undefined {
  const context = new RunContext(seededDice(0));
  let found: Distribution | undefined;
  context.surroundings = peace([actor]);
  context.beforeCheck = (step, { self, locals }) => {
    const [frame, { stages }, total] = [new Frame(NO_DICE, self, locals.slice()), step, step.actor.total];
    if (!stages) found ??= chances(step.around(total.node), frame).total;
    else found ??= poolTotals(step, stages, frame);
  };
  rollCheck(context, { check, actor, inputs: [], force: true });
  return found;
}

/** Has the solver of outcomes do it, with each total as an outcome. */
function poolTotals(step: CheckStep, stages: Stages, frame: Frame): Distribution {
  const native: Native = { name: "total", run: ([total]) => String(total) };
  const outcome = formulaOf<string>({ kind: "native", type: TEXT, native, args: [step.actor.total.node] });
  const graded = { ...step, outcome, rule: { ...step.rule, outcomes: POOL_TOTALS.map(String) } };
  const found = solveStages(graded, { ...stages, sides: [] }, frame).outcomes.filter(({ chance }) => chance > 0);
  return { totals: found.map(({ name }) => Number(name)), chances: found.map(({ chance }) => chance) };
}

function gapsIn(rolls: Distribution): Gapped | undefined {
  const { totals, chances } = rolls;
  if (!totals.every(Number.isInteger)) return undefined;
  let [below, beyond] = [0, 0];
  const gaps = totals.flatMap((total, index) => {
    below += chances[index] ?? 0;
    const width = Math.min(MOST_BARS, (totals[index + 1] ?? total + 1) - total - 1);
    if (width > 0) beyond = Math.max(beyond, Math.min(below, 1 - below));
    return Array.from({ length: width }, (_, step) => total + step + 1);
  });
  return beyond >= RARE ? { rolls, gaps, beyond } : undefined;
}

function flawOf({ rolls, gaps, beyond }: Gapped, what: string, key: string, place: RulePlace, command: string): Flaw {
  const [first = 0] = gaps;
  const listed = gaps.length > 3 ? `${either(gaps.slice(0, 3).map(shown))}, among others` : either(gaps.map(shown));
  const text = `${what} never gives ${listed}, so a point of bonus or of target changes nothing there: needing ${shown(first)} is the same as needing ${shown(first + 1)}.`;
  const from = Math.max(rolls.totals[0] ?? 0, first - 3);
  const bars = Array.from({ length: Math.min(MOST_BARS, (rolls.totals.at(-1) ?? 0) - from + 1) }, (_, step): Bar => {
    const value = rolls.chances[rolls.totals.indexOf(from + step)] ?? 0;
    return { label: shown(from + step), value, text: value > 0 ? percent(value) : "never", isMarked: value === 0 };
  });
  return {
    kind: "gap",
    subjects: [key],
    text,
    size: Math.min(1, 2 * beyond + 0.3),
    place,
    command,
    chart: { title: "The chance of each total", bars },
  };
}
