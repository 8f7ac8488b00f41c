import { renderValue } from "../../formula/explain/render.ts";
import type { Term } from "../../formula/explain/term.ts";
import { termsIn } from "../../formula/explain/term.ts";
import { trace } from "../../formula/explain/trace.ts";
import type { Tray } from "../../formula/run/frame.ts";
import { Frame } from "../../formula/run/frame.ts";
import { sameName } from "../../formula/suggest.ts";
import type { Value } from "../../formula/value.ts";
import { LIMITS } from "../../game/limits.ts";
import { covers } from "../../game/load/tables/lookups.ts";
import { isTable } from "../../game/load/tables/random.ts";
import type { GameFormula } from "../../game/model/formula.ts";
import type { Routine } from "../../game/model/play/step.ts";
import type { RandomRow, RandomTable } from "../../game/model/random.ts";
import { CARD } from "../../game/model/random.ts";
import { RuleError } from "../errors.ts";
import type { NamedRoll, Note, Word } from "../notes/note.ts";
import type { RunContext } from "../run-context.ts";
import type { Actor } from "../state/actor.ts";
import { runRoutine } from "../steps/steps.ts";

export type Drawn = Note & { kind: "drawn" };

/** Rolls for a row that is out this many times, before one of those that are left is simply picked. */
export const TRIES = 50;

/** Rolls on a random table, and on those that its row names, in the order written. The rows' steps run last. */
export function drawFrom(
  context: RunContext,
  table: RandomTable,
  actor: Actor,
  { column = "", secret = false } = {},
): Drawn {
  const drawing = new Drawing(context, secret ? faceDown(context) : context, actor, column);
  const words = actor.meter.run(() => drawing.draw(table));
  const { rolls, met } = drawing;
  const note: Drawn = {
    ...{ kind: "drawn", label: table.label, words, rolls },
    ...(actor.id !== "" && { actor: actor.id }),
    ...(met.length > 0 && { met }),
    ...(secret && { secret }),
  };
  context.notes?.push(note);
  if (++context.depth > LIMITS.reactionDepth) throw tooManyRows(table);
  for (const [routine, frame] of drawing.after) runRoutine(routine, frame);
  context.depth--;
  return note;
}

export function drawnText({ words }: Drawn): string {
  return words
    .map((word) => (typeof word === "string" ? word : "term" in word ? renderValue(word.term.value) : ""))
    .join("");
}

/** Nobody is asked to roll a secret draw's dice for real. */
function faceDown(context: RunContext): Tray {
  return {
    draw: (sides, roller, _, fate) => context.draw(sides, roller, CARD, fate),
    raise: (...raising) => context.raise(...raising),
  };
}

export function nothingLeftOn({ label }: RandomTable): string {
  return `Nothing is left on ${label}, until it is shuffled.`;
}

function tooManyRows({ label }: RandomTable): RuleError {
  return new RuleError(`${label} kept rolling on further tables, past the limit of ${LIMITS.rows} rows.`);
}

class Drawing {
  readonly rolls: NamedRoll[] = [];
  readonly met: { creature: string; count: number }[] = [];
  readonly after: [Routine, Frame][] = [];

  constructor(
    private readonly context: RunContext,
    private readonly dice: Tray,
    private readonly actor: Actor,
    private readonly column: string,
  ) {}

  draw(table: RandomTable): Word[] {
    const { context, actor } = this;
    if (this.after.length >= LIMITS.rows) throw tooManyRows(table);
    const frame = new Frame(this.dice, actor, [actor, ...Array<Value>(table.size).fill(null)]);
    const out = table.once ? (context.piles.get(table.key) ?? []) : [];
    const row = this.pick(
      table,
      table.rows.filter(({ key }) => !out.includes(key)),
      frame,
    );
    const result =
      row?.results[
        Math.max(
          0,
          table.columns.findIndex((it) => sameName(it, this.column)),
        )
      ];
    if (!row || !result) return [nothingLeftOn(table)];
    if (table.once) context.piles.set(table.key, [...out, row.key]);
    this.after.push([result.routine, new Frame(context, actor, frame.locals)]);

    const { encounter } = result;
    if (encounter) {
      const { creature } = encounter;
      const count = Math.floor(this.roll(encounter.count, frame, "How many").value as number);
      frame.locals[encounter.index] = count;
      if (creature !== undefined && count > 0) this.met.push({ creature, count });
    }
    return result.text.flatMap((part): Word[] => {
      if (typeof part === "string") return [part];
      return isTable(part) ? this.draw(part) : [{ term: this.roll(part, frame, part.text) }];
    });
  }

  private pick(table: RandomTable, left: readonly RandomRow[], frame: Frame): RandomRow | undefined {
    if (left.length === 0) return undefined;
    for (let tries = 0; table.roll && tries < TRIES; tries++) {
      const total = this.roll(table.roll, frame, table.label).value as number;
      const row = table.rows.find(({ range }) => covers(range, total));
      if (!row) throw new RuleError(`${table.label} has no row for ${total}.`);
      if (left.includes(row)) return row;
    }
    const sides = left.reduce((sum, { weight }) => sum + weight, 0);
    let face = this.dice.draw(sides, this.actor, table.label);
    this.rolls.push({ label: table.label, working: { value: face, notation: `d${sides}`, dice: [{ sides, face }] } });
    return left.find(({ weight }) => {
      face -= weight;
      return face <= 0;
    });
  }

  private roll({ node }: GameFormula, frame: Frame, label: string): Term {
    const { term } = trace(node, frame);
    if ([...termsIn(term)].some(({ dice }) => dice)) this.rolls.push({ label, working: term });
    return term;
  }
}
