import type { Die, Term } from "./term.ts";

export interface RenderOptions {
  /** Keep the labeled zeros of a sum, such as `rank 0`. */
  readonly zeros?: boolean;
}

const BINDING: ReadonlyMap<string | undefined, number> = new Map([
  ["then", 0],
  ["or", 1],
  ["and", 2],
  ["not", 3],
  ...["=", "!=", "<", "<=", ">", ">="].map((op) => [op, 4] as const),
  ["+", 5],
  ["-", 5],
  ["*", 6],
  ["/", 6],
]);
const SUM = 5;
const TIGHTEST = 7;
const SIGNS: ReadonlyMap<string, string> = new Map([
  ["then", "→"],
  ["*", "×"],
  ["!=", "≠"],
  ["<=", "≤"],
  [">=", "≥"],
]);
const PASSED_THROUGH: ReadonlySet<string | undefined> = new Set([undefined, "lookup", "number"]);
const DICE_SHOWN = 100;

/** The working on one line, without the total: `d20 [14] + bonus +2`. A die that does not count is in parentheses. */
export function renderTerm(term: Term, options: RenderOptions = {}): string {
  return piecesOf(term, options).map(renderPiece).join("");
}

/** Punctuation, a pool (which has `dice`), or a labeled value with no dice behind it. */
export type Piece = string | Term;

/** The working in reading order, for a screen that draws its dice and opens its values. */
export function piecesOf(term: Term, options: RenderOptions = {}): Piece[] {
  const renderer = new Renderer(options);
  renderer.term(term, 0);
  return renderer.pieces;
}

function renderPiece(piece: Piece): string {
  if (typeof piece === "string") return piece;
  const { dice, notation, label, value, signed } = piece;
  if (dice === undefined) return `${label} ${renderValue(value, signed)}`;
  const faces = dice.slice(0, DICE_SHOWN).map(renderDie);
  if (dice.length > DICE_SHOWN) faces.push(`and ${dice.length - DICE_SHOWN} more`);
  return `${notation} [${faces.join(", ")}]`;
}

/** A value as people read it: `yes`, `nothing`, `13.75`, or `+2` when signed. */
export function renderValue(value: Term["value"], signed = false): string {
  if (value === null) return "nothing";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "string") return value;
  const digits = String(Number.isInteger(value) ? value : Number(value.toPrecision(10)));
  return signed && value >= 0 ? `+${digits}` : digits;
}

export function renderDie(die: Die): string {
  const faces = [die.face, ...(die.extra ?? [])];
  const changed = die.value !== undefined && die.value !== faces.reduce((sum, face) => sum + face);
  const chain = faces
    .map((face) =>
      die.digits ? [...String(face)].join("|") : renderValue(face, die.fate && face !== 0 && faces.length === 1),
    )
    .join("!+");
  const text = `${chain}${die.exploded && !die.extra ? "!" : ""}${changed ? `→${renderValue(die.value)}` : ""}`;
  if (die.dropped) return `(${text})`;
  return die.score ? `${text}${die.score > 0 ? "✓" : "✗"}` : text;
}

class Renderer {
  readonly pieces: Piece[] = [];
  /** A named roll is written out the first time, and is only a number after that. */
  private readonly written = new Set<Term>();
  private readonly rolled = new Map<Term, boolean>();

  constructor(private readonly options: RenderOptions) {}

  /** `tightness` is how tightly the surroundings bind: anything looser goes in parentheses. */
  term(term: Term, tightness: number): void {
    if (term.label !== undefined && !this.hasDice(term)) this.pieces.push(term);
    else if (this.written.has(term)) this.pieces.push(renderValue(term.value));
    else if (term.label === undefined || isNamedForItsDice(term)) this.working(term, tightness);
    else this.between(`${term.label} (`, () => this.working(term, 0), ")");
    if (term.parts !== undefined || term.dice !== undefined) this.written.add(term);
  }

  private working(term: Term, tightness: number): void {
    const { op, parts = [] } = term;
    const [first] = parts;
    const binding = op === undefined ? SUM : BINDING.get(op);
    if (term.dice !== undefined) this.pool(term);
    else if (first === undefined) this.pieces.push(renderValue(term.value, term.signed));
    else if (parts.length === 1 && PASSED_THROUGH.has(op)) this.term(first, tightness);
    else if (parts.length === 1 && op === "-") this.between("-", () => this.term(first, TIGHTEST), "");
    else if (op === "group")
      this.list(
        "{",
        parts.filter((part) => part.op !== "setting"),
        `}${term.notation ?? ""}`,
      );
    else if (binding === undefined) this.list(op === "dropped" ? "(" : `${op}(`, parts, ")");
    else if (binding < tightness) this.between("(", () => this.chain(op ?? "+", parts, binding), ")");
    else this.chain(op ?? "+", parts, binding);
  }

  private chain(op: string, parts: readonly Term[], binding: number): void {
    if (binding === SUM) {
      this.sum(parts, op);
      return;
    }
    parts.forEach((part, index) => {
      if (op === "not") this.pieces.push("not ");
      if (index > 0) this.pieces.push(` ${SIGNS.get(op) ?? op} `);
      this.term(part, op === "not" ? TIGHTEST : index > 0 ? binding + 1 : binding);
    });
  }

  private sum(parts: readonly Term[], op: string): void {
    const idle = (part: Term): boolean => part.value === 0 && part.label !== undefined && !this.hasDice(part);
    const shown = addends(parts, op).filter(([, part]) => this.options.zeros || !idle(part));
    if (shown.length === 0) this.pieces.push("0");
    shown.forEach(([sign, part], index) => {
      if (index > 0 || sign === "-") this.pieces.push(index > 0 ? ` ${sign} ` : sign);
      this.term(part, SUM + 1);
    });
  }

  private pool(term: Term): void {
    const rolledParts = term.parts?.filter((part) => this.hasDice(part)) ?? [];
    if (rolledParts.length > 0) this.list("(", rolledParts, " → ");
    this.pieces.push(term);
    if (rolledParts.length > 0) this.pieces.push(")");
  }

  private list(open: string, parts: readonly Term[], close: string): void {
    parts.forEach((part, index) => {
      this.pieces.push(index === 0 ? open : ", ");
      this.term(part, 0);
    });
    this.pieces.push(close);
  }

  private between(open: string, inside: () => void, close: string): void {
    this.pieces.push(open);
    inside();
    if (close !== "") this.pieces.push(close);
  }

  private hasDice(term: Term): boolean {
    const known =
      this.rolled.get(term) ?? (term.dice !== undefined || !!term.parts?.some((part) => this.hasDice(part)));
    this.rolled.set(term, known);
    return known;
  }
}

/** The operands of a sum, each with its sign. Sums that are added are opened, since they need no parentheses. */
function addends(parts: readonly Term[], op: string, into: [string, Term][] = []): [string, Term][] {
  parts.forEach((part, index) => {
    const sign = index === 0 ? "+" : op;
    const inner =
      part.label === undefined && part.parts !== undefined && part.parts.length > 1 ? part.parts : undefined;
    if (sign === "+" && inner !== undefined && (part.op === "+" || part.op === "-")) addends(inner, part.op, into);
    else into.push([sign, part]);
  });
  return into;
}

/** A game's die that is only a plain die would otherwise read `d10 (d10 [7])`. */
function isNamedForItsDice({ label, op, parts }: Term): boolean {
  return op === undefined && parts?.length === 1 && parts[0]?.notation === label;
}
