import type { Dice } from "../../formula/run/frame.ts";
import type { Deed, Ending, Lesson, RuleRequest } from "../run/rehearsal.ts";

/** The most answers that one fork tells apart: faces, levels of a track, or distances. */
const WIDEST = 256;
/** Levels that are made room for in a track with no top. */
const LEVELS = 30;
const UNKNOWN = 0;

/** The faces drawn on the latest walk. One list serves all, since no walk begins inside another. */
const drawn = { faces: [] as number[], count: 0 };

/**
 * The courses that an action is known to take: a tree of questions, with a branch for each answer.
 *
 * Walking it is mostly waiting for memory, so it is packed into one array. A fork is its question's number, its width,
 * and a cell for each answer. A cell holds the place of the next fork, or minus the number of an ending.
 */
export class Paths {
  private cells = new Int32Array(2 * WIDEST);
  private size = WIDEST;
  private readonly questions: RuleRequest[] = [];
  private readonly endings: (Ending | undefined)[] = [undefined];

  /** Answers each question in turn, as far as the way is known. */
  walk(distance: number, dice: Dice): Ending | undefined {
    const { cells, questions } = this;
    drawn.count = 0;
    let at = distance < WIDEST ? (cells[distance] as number) : UNKNOWN;
    while (at > 0) {
      const question = questions[cells[at] as number] as RuleRequest;
      let answer: number;
      if (question.kind === "draw") {
        answer = dice.draw(question.sides, question.roller, question.purpose, question.fate);
        drawn.faces[drawn.count++] = answer;
      } else answer = levelOf(question);
      at = answer < (cells[at + 1] as number) ? (cells[at + 2 + answer] as number) : UNKNOWN;
    }
    return this.endings[0 - at];
  }

  facesOfLastWalk(): number[] {
    return drawn.faces.slice(0, drawn.count);
  }

  /** Call it with everything as it was before the lesson. One with an answer that has no cell is left out. */
  add(distance: number, { asked, faces, ending }: Lesson): void {
    if (distance >= WIDEST) return;
    let [cell, dice] = [distance, 0];
    for (const question of asked) {
      const answer = question.kind === "draw" ? (faces[dice++] as number) : levelOf(question);
      const at = this.cells[cell] || this.fork(question);
      this.cells[cell] = at;
      if (answer >= (this.cells[at + 1] as number)) return;
      cell = at + 2 + answer;
    }
    this.cells[cell] = -numberOf(this.endings, ending);
  }

  private fork(question: RuleRequest): number {
    const width = Math.min(WIDEST, highestAnswer(question) + 1);
    const at = this.size;
    this.size += 2 + width;
    if (this.size > this.cells.length) {
      const roomier = new Int32Array(2 * this.size);
      roomier.set(this.cells);
      this.cells = roomier;
    }
    this.cells.set([numberOf(this.questions, question), width], at);
    return at;
  }
}

/** A field's branch index: 0 if nothing is stored, its level plus 1, or out of range if fractional or negative. */
function levelOf({ instance, field }: Extract<RuleRequest, { kind: "read" }>): number {
  const stored = instance.stored[field.index];
  if (stored === undefined) return 0;
  const level = Number(stored);
  return (level | 0) === level && level >= 0 ? level + 1 : WIDEST;
}

function highestAnswer(question: RuleRequest): number {
  if (question.kind === "draw") return question.sides;
  const { instance, field } = question;
  return 1 + (field.max ? Math.max(0, Math.floor(instance.number(field.max))) : LEVELS);
}

/** The index of an item in `list`, which adds it if it is new. Many paths share the same requests and endings. */
function numberOf<Item extends RuleRequest | Ending>(list: (Item | undefined)[], item: Item): number {
  const found = list.findIndex((other) => isAlike(item, other));
  return found < 0 ? list.push(item) - 1 : found;
}

function isAlike(one: RuleRequest | Ending, other: RuleRequest | Ending | undefined): boolean {
  if (typeof one !== "object" || typeof other !== "object") return one === other;
  if ("kind" in one || "kind" in other) return hasSameParts(one, other);
  return one.length === other.length && one.every((deed, index) => hasSameParts(deed, other[index] as Deed));
}

function hasSameParts<Item extends object>(one: Item, other: Item): boolean {
  for (const key in one) if (one[key] !== other[key]) return false;
  return true;
}
