import type { Term } from "../../formula/explain/term.ts";
import type { ChoiceRequest, Chooser } from "../../rules/choices/chooser.ts";
import { NO, YES } from "../../rules/choices/chooser.ts";
import { chanceSolver } from "../../rules/choices/solve-stages.ts";
import type { CheckNote } from "../../rules/notes/note.ts";
import type { Actor } from "../../rules/state/actor.ts";
import { wordsText } from "../log/log-text.ts";
import { isUnseen } from "../scenes/sighting.ts";
import type { LogLine, NamedActor } from "../state/journal-entry.ts";
import { SOMETHING } from "../state/journal-entry.ts";
import type { ById, Question } from "../state/state.ts";
import { find, gmOf, isPlayedBy } from "../state/state.ts";
import type { Transaction } from "../transaction.ts";
import { isSecret, redacted, redactedTerm, redactedWords } from "../visibility/redact.ts";
import { withHiddenInputs } from "./hidden-inputs.ts";

/** Puts a rule's choices to the seats. `afterword` takes what the GM is to read of a default that nobody chose. */
export class SeatChooser implements Chooser {
  readonly chances = chanceSolver;
  constructor(
    private readonly transaction: Transaction,

    private readonly afterword: string[],
  ) {}

  choose(request: ChoiceRequest): readonly string[] {
    const { transaction } = this;
    const { state, command, marks } = transaction;
    const { actor, reaction, byDefault } = request;
    const seat = this.seatFor(actor);
    const isPlayer = find(state.seats, seat)?.role !== "gm";
    const wouldBetray = find(state.actors, actor.id) !== undefined && isUnseen(state, actor.id) && !this.isOwn(actor);
    // An undo may pass a turn on, and must not wait while the table changes under it.
    if (wouldBetray || (isPlayer && marks.audience === "blind") || command.type === "undo" || command.type === "redo") {
      this.tellOfDefault(request, wouldBetray);
      return byDefault;
    }
    const habit = reaction === undefined ? undefined : find(find(state.seats, seat)?.habits ?? {}, reaction);
    if (habit !== undefined) return [habit ? YES : NO];

    const options = request.options.filter((it) => !isPlayer || it.actor === undefined || !isUnseen(state, it.actor));
    const ids = options.map(({ id }) => id);
    if (ids.length <= request.pick) return ids;
    return transaction.replay.choice(`${request.key} ${actor.id}`, ids, (key) =>
      this.question({ ...request, key, options }, seat, isPlayer),
    );
  }

  isSecret(term: Term, actor: Actor): boolean {
    const { state, hiddenInputs } = this.transaction;
    if (find(state.seats, this.seatFor(actor))?.role === "gm") return false;
    const marked = withHiddenInputs(term, hiddenInputs);
    return isSecret(marked, this.transaction.cast([marked]));
  }

  private isOwn({ id }: Actor): boolean {
    const { command } = this.transaction;
    return !command.type.startsWith("fight.") && "actor" in command && command.actor === id;
  }

  /** Whoever acts for a character chooses for it. Any other choice is its player's, or else the GM's. */
  private seatFor(actor: Actor): string {
    const { state, sender } = this.transaction;
    const record = find(state.actors, actor.id);
    const isSenders = this.isOwn(actor) || (record !== undefined && isPlayedBy(record, sender.id));
    return isSenders ? sender.id : (record?.seat ?? gmOf(state));
  }

  private question(request: ChoiceRequest, seat: string, isPlayer: boolean): Question {
    const { key, actor, pick, reaction } = request;
    const { hiddenInputs } = this.transaction;
    const { question, dice } = withHiddenInputs({ question: request.question, dice: request.dice }, hiddenInputs);
    const cast = this.transaction.cast([question, dice ?? {}]);
    const seen = (working: Term): Term => (isPlayer ? redactedTerm(working, cast) : working);
    const words = isPlayer ? redactedWords(question, cast) : question;

    const options = request.options.map(({ actor: _, chance, ...option }) => ({ ...option, chance: chance?.() }));
    const rolls = dice?.rolls.map(({ label, working }) => ({ label, working: seen(working) }));
    const asked = {
      ...{ kind: "choice", seat, key, pick, reaction, options, name: actor.name },
      purpose: wordsText(words, namesIn(cast)),
      // Against a secret number, the rule's default would tell whether the choice is needed.
      byDefault: isPlayer && (reaction !== undefined || (dice && dice.result === undefined)) ? [] : request.byDefault,
      dice: dice && { ...dice, rolls },
      after: request.after && this.asLogged(request.after, seat, isPlayer),
    };
    return JSON.parse(JSON.stringify(asked));
  }

  /** The roll that led to a question, as the seat will read it in the log, which has nothing until all is answered. */
  private asLogged(roll: CheckNote, seat: string, isPlayer: boolean): Pick<LogLine, "notes" | "names"> | undefined {
    const { transaction } = this;
    if (isPlayer && transaction.marks.audience !== undefined && seat !== transaction.sender.id) return undefined;
    const whole = withHiddenInputs([roll], transaction.hiddenInputs);
    const notes = isPlayer ? redacted(whole, transaction.cast(whole)) : whole;
    return notes.length > 0 ? { notes, names: namesIn(transaction.cast(notes)) } : undefined;
  }

  private tellOfDefault({ actor, options, byDefault, reaction }: ChoiceRequest, isOutOfSight: boolean): void {
    const taken = options.filter(({ id }) => byDefault.includes(id)).map(({ label }) => label);
    const what = reaction !== undefined && !byDefault.includes(YES) ? `no ${reaction}` : taken.join(", ");
    const sentence = `${actor.name} was not asked, and took the rule's default: ${what}`;
    if (isOutOfSight) this.transaction.notify(`${sentence}.`, `default ${actor.id}`);
    else this.afterword.push(sentence);
  }
}

function namesIn(cast: ById<NamedActor>): ById<string> {
  return { ...Object.fromEntries(Object.entries(cast).map(([id, { name }]) => [id, name])), [SOMETHING]: "Something" };
}
