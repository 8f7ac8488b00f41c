/** What one side may do with the dice as they lie. This is `rules/choices/moves.ts`, compiled. */

import { POOL } from "../../../formula/dice/pool-dice.ts";
import type { Assignment, Choice, ChoosingSide, Stages } from "../../../game/model/play/choice.ts";
import type { CheckStep } from "../../../game/model/play/step.ts";
import { hasDiceCached, LARGEST_AMOUNT, MOST_MOVES } from "../../../rules/choices/moves.ts";
import { markLowest } from "../../machine/pools.ts";
import { type Code, constant, flag, js, NO, not, YES } from "../code.ts";
import { formula, optional, text } from "../formulas/formula.ts";
import { eachItem } from "../formulas/lists.ts";
import { compared, math } from "../operators.ts";
import { type Scope, setLocal } from "../scope.ts";
import type { Writer } from "../writer.ts";
import { isJudging, judged } from "./choices.ts";
import { canPay } from "./costs.ts";

type PoolAssignment = Assignment & { kind: "pool" };

export class Moves {
  private readonly out: Writer;
  /** How many moves have been made, in all and of each choice. */
  private readonly made: Code;
  private readonly times: ReadonlyMap<Choice, Code>;

  constructor(
    private readonly scope: Scope,
    private readonly step: CheckStep,
    private readonly stages: Stages,
    private readonly side: ChoosingSide,
  ) {
    this.out = scope.out;
    this.made = this.out.variable(NO);
    this.times = new Map(side.choices.map((choice) => [choice, this.out.variable(NO)]));
  }

  /** The move to make: the place of its choice from 1, or 0 to keep the dice, and its amount. */
  next(): { choice: Code; amount: Code } {
    const { scope, out, side } = this;
    const [choice, amount] = [out.variable(NO), out.variable(NO)];
    const rank = out.hold(this.rankIn(scope));
    for (const [at, each] of side.choices.entries()) {
      const take = (size: Code): void =>
        out.when(this.isWanted(each, rank), () => out.line(js`${choice}=${at + 1};${amount}=${size};break`));
      out.when(not(choice), () => this.eachAmount(each, take));
    }
    out.when(isJudging(scope), () => {
      const moves = this.worthOffering(rank);
      out.when(flag(js`${moves}.length>2`), () => {
        const answer = judged(scope, formula(scope, side.who.node), js`${moves}.length/2`);
        out.when(compared(answer, ">=", NO), () =>
          out.line(js`${choice}=${moves}[2*${answer}];${amount}=${moves}[2*${answer}+1]`),
        );
      });
    });
    return { choice, amount: out.hold(amount) };
  }

  /** Lets the choice's formulas read an amount. */
  focus({ amount }: Choice, size: Code): void {
    if (amount) this.scope.locals.set(amount.index, size);
  }

  count(choice: Choice): void {
    this.out.line(js`${this.made}++;${this.times.get(choice) as Code}++`);
  }

  /** A list that has yes for each die of a pool that a choice throws again. */
  thrown(assignment: PoolAssignment, { most }: Choice): Code {
    const { scope, out } = this;
    const dice = out.hold(scope.locals.get(assignment.index) ?? NO);
    const marks = out.hold(js`machine.newList(lists[${dice}])`);
    this.eachDie(assignment, (die, isOpen) => out.line(js`lists[${marks}+${die}-${dice}]=${isOpen}`));
    if (most) out.line(js`${scope.unit.helper(markLowest)}(lists,${dice},${marks},${formula(scope, most.node)})`);
    return marks;
  }

  /** An array of choices and amounts in turn, which begins with keeping the dice. */
  private worthOffering(rank: Code): Code {
    const { out } = this;
    const moves = out.hold(js`[0,0]`);
    for (const [at, choice] of this.side.choices.entries()) {
      const best = out.variable(rank);
      const isBetter = (): Code => {
        const after = out.hold(this.rankAfter(choice));
        const better = out.hold(compared(after, ">", best));
        out.when(better, () => out.line(js`${best}=${after}`));
        return better;
      };
      const helps = (): Code => (choice.always ? YES : choice.rollsDice ? this.mayHelp(choice, rank) : isBetter());
      this.eachAmount(choice, (size) => out.when(helps(), () => out.line(js`${moves}.push(${at + 1},${size})`)));
    }
    return moves;
  }

  /** Goes through the amounts with which a choice can be taken. */
  private eachAmount(choice: Choice, body: (size: Code) => void): void {
    const { scope, out } = this;
    const isOpen = out.all(
      () => compared(this.made, "<", constant(MOST_MOVES)),
      () => compared(this.times.get(choice) as Code, "<", optional(scope, choice.times, constant(Infinity))),
      ...choice.when.map(
        ({ node }) =>
          () =>
            formula(scope, node),
      ),
    );
    const attempt = (size: Code): void => {
      this.focus(choice, size);
      out.when(
        out.all(
          () => canPay(scope, choice.costs),
          () => this.hasDiceToThrow(choice),
        ),
        () => body(size),
      );
    };
    out.when(isOpen, () => {
      const largest = constant(choice.amount ? LARGEST_AMOUNT : 1);
      const most = math("floor", math("min", largest, optional(scope, choice.amount?.max, largest)));
      out.count(YES, js`${most}+1`, attempt);
    });
  }

  private isWanted(choice: Choice, rank: Code): Code {
    const { scope, out } = this;
    if (!choice.default) return choice.rollsDice ? not(rank) : this.mayHelp(choice, rank);
    return out.all(
      () => optional(scope, choice.default, YES),
      () => (choice.always ? YES : this.mayHelp(choice, rank)),
    );
  }

  private hasDiceToThrow({ assignments, most }: Choice): Code {
    const { scope, out } = this;
    const pools = assignments.filter((each) => each.kind === "pool");
    const rollsOthers = assignments.some((each) => each.kind === "value" && hasDiceCached(each.value));
    const hasAny = (): Code => {
      const found = out.variable(NO);
      for (const pool of pools)
        this.eachDie(pool, (_, isOpen) => out.when(isOpen, () => out.line(js`${found}=1;break`)));
      return found;
    };
    return out.all(
      () => compared(optional(scope, most, YES), ">=", YES),
      () => (rollsOthers || pools.length === 0 ? YES : hasAny()),
    );
  }

  private eachDie({ index, again }: PoolAssignment, body: (die: Code, isOpen: Code) => void): void {
    const { scope } = this;
    eachItem(scope, scope.locals.get(index) ?? NO, POOL, again?.die ?? -1, (die) =>
      body(die, optional(scope, again?.test, NO)),
    );
  }

  private mayHelp(choice: Choice, rank: Code): Code {
    if (!choice.rollsDice) return compared(this.rankAfter(choice), ">", rank);
    return compared(rank, "<", constant(this.side.isOpponent ? 1 : Math.max(1, this.step.rule.outcomes.length)));
  }

  private rankAfter({ assignments }: Choice): Code {
    const trial = { ...this.scope, locals: new Map(this.scope.locals), variables: undefined, isSilent: true };
    for (const each of assignments)
      if (each.kind === "value") setLocal(trial, each.index, formula(trial, each.value.node));
    formula(trial, this.stages.settle.node);
    return this.rankIn(trial);
  }

  /** 0 for any failure. Among successes, an outcome that is listed earlier ranks higher. */
  private rankIn(scope: Scope): Code {
    const { out, step, side } = this;
    const { success, outcome, rule } = step;
    const fails =
      success.kind === "local" ? compared(formula(scope, success), "=", constant(Number(side.isOpponent))) : NO;
    const graded = (): Code => {
      if (!outcome || side.isOpponent) return YES;
      const name = out.hold(formula(scope, outcome.node));
      const ranked = (other: Code, each: string, at: number): Code =>
        out.choose(
          compared(name, "=", text(scope.unit, each)),
          () => constant(rule.outcomes.length - at),
          () => other,
        );
      return rule.outcomes.reduceRight(ranked, constant(rule.outcomes.length + 1));
    };
    return out.choose(fails, () => NO, graded);
  }
}
