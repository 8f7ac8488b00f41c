import type { Dice } from "../../formula/run/frame.ts";
import type { Subject } from "../../formula/value.ts";
import { CARD } from "../../game/model/random.ts";
import { TIE_BREAK } from "../../game/model/roles.ts";
import { RuleError } from "../../rules/errors.ts";
import { Actor } from "../../rules/state/actor.ts";
import { LIMITS } from "../limits.ts";
import type { AreaAnswer, ChoiceAnswer } from "../state/state.ts";
import { type Answer, find, gmOf, type Pending, type Question } from "../state/state.ts";
import type { Transaction } from "../transaction.ts";

/** How far a pending command has come. */
export type PendingProgress = Pick<Pending, "answers" | "minted" | "rolling">;

/** Stops a command that needs an answer from a seat. */
export class Asking extends Error {
  constructor(readonly question: Question) {
    super("A seat has to answer first.");
  }
}

/** Everything that a command takes from outside: first what it was given before, then fresh dice or a question. */
export class Replay implements Dice {
  private readonly answers: Answer[] = [];
  private readonly minted: string[] = [];
  /** Faces and areas come back in order, and choices by their keys. */
  private earlier: readonly Answer[];
  private chosen: readonly ChoiceAnswer[];
  private used = 0;
  private readonly timesAsked = new Map<string, number>();

  constructor(
    private readonly transaction: Transaction,
    private readonly before: PendingProgress = { answers: [], minted: [], rolling: [] },
  ) {
    this.earlier = before.answers.filter((answer) => !("key" in answer));
    this.chosen = before.answers.filter((answer) => "key" in answer);
  }

  get progress(): PendingProgress {
    return { answers: this.answers, minted: this.minted, rolling: this.before.rolling };
  }

  get faces(): number[] {
    return this.answers.flatMap((answer) => ("face" in answer ? answer.face : []));
  }

  get typed(): boolean {
    return this.answers.some((answer) => "face" in answer && answer.typedBy !== null);
  }

  mint(): string {
    const id = this.before.minted[this.minted.length] ?? this.transaction.env.mint();
    this.minted.push(id);
    return id;
  }

  draw(sides: number, subject: Subject | null, purpose: string, fate = false): number {
    if (this.answers.length >= LIMITS.dice) throw new RuleError(`One command can roll ${LIMITS.dice} dice at most.`);
    const roller = subject instanceof Actor && subject.id !== "" ? subject.id : null;
    const given = this.earlier[this.used++];
    if (given && "face" in given && given.sides === sides && (given.roller ?? roller) === roller) {
      this.answers.push({ ...given, roller });
      return given.face;
    }
    // Any unused answers are discarded: the table has changed since they were given, so they were for other dice.
    if (given) this.chosen = [];
    this.earlier = [];
    const seat = purpose === TIE_BREAK || purpose === CARD ? undefined : this.typist(roller);
    if (seat !== undefined) throw new Asking({ kind: "die", seat, name: subject?.name ?? "", purpose, sides, fate });
    const face = this.transaction.env.face(sides, roller);
    this.answers.push({ sides, face, roller, typedBy: null });
    return face;
  }

  /** Who is inside an area, as the seat that is asked chose them. */
  area(question: Question & { kind: "area" }): AreaAnswer {
    const given = this.earlier[this.used++];
    if (!given || !("inside" in given)) throw new Asking(question);
    this.answers.push(given);
    return given;
  }

  /** The options that a seat chose at a place in the rules. Unless they are all still on offer, it is asked. */
  choice(where: string, offered: readonly string[], ask: (key: string) => Question): readonly string[] {
    const time = (this.timesAsked.get(where) ?? 0) + 1;
    this.timesAsked.set(where, time);
    const key = `${where} ${time}`;
    const given = this.chosen.find((answer) => answer.key === key);
    if (!given?.chosen.every((id) => offered.includes(id))) throw new Asking(ask(key));
    this.answers.push(given);
    return given.chosen;
  }

  /** The seat that wants to roll this die for real, if one does. */
  private typist(roller: string | null): string | undefined {
    const { state, sender, command, marks } = this.transaction;
    // Undo and redo never ask for typed dice, because the table could change while they waited.
    if (!state.allowsTypedDice || command.type === "undo" || command.type === "redo") return undefined;
    const isTurnKeeping = command.type.startsWith("fight.");
    const isOwn = roller === null || (!isTurnKeeping && "actor" in command && command.actor === roller);
    const player = roller === null ? null : (find(state.actors, roller)?.seat ?? null);
    const id = isOwn ? sender.id : (player ?? gmOf(state));
    const seat = find(state.seats, id);
    if (!seat || this.before.rolling.includes(id)) return undefined;
    if (marks.audience === "blind" && seat.role !== "gm") return undefined;
    if (isOwn) return (("typed" in command ? command.typed : undefined) ?? seat.typesDice) ? id : undefined;
    return (isTurnKeeping && player !== null ? seat.typesDice : seat.typesDefenses) ? id : undefined;
  }
}
