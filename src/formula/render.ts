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
const SIGNS: Readonly<Record<string, string>> = { then: "→", "*": "×", "!=": "≠", "<=": "≤", ">=": "≥" };
const DICE_SHOWN = 100;

/** The working on one line, without the total: `d20 [14] + bonus +2`. A die that does not count is in parentheses. */
export function renderTerm(term: Term, options: RenderOptions = {}): string {
  return new Renderer(options).render(term, 0);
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
  const chain = faces.map((face) => renderValue(face, die.fate && face !== 0 && faces.length === 1)).join("!+");
  const text = `${chain}${die.exploded && !die.extra ? "!" : ""}${changed ? `→${renderValue(die.value)}` : ""}`;
  if (die.dropped) return `(${text})`;
  return die.score ? `${text}${die.score > 0 ? "✓" : "✗"}` : text;
}

class Renderer {
  /** A named roll is written out the first time, and is only a number after that. */
  private readonly written = new Set<Term>();
  private readonly rolled = new Map<Term, boolean>();

  constructor(private readonly options: RenderOptions) {}

  /** `tightness` is how tightly the surroundings bind: anything looser goes in parentheses. */
  render(term: Term, tightness: number): string {
    if (term.label !== undefined && !this.hasDice(term)) return `${term.label} ${renderValue(term.value, term.signed)}`;
    if (this.written.has(term)) return renderValue(term.value);
    if (term.parts !== undefined || term.dice !== undefined) this.written.add(term);
    if (term.label === undefined) return this.working(term, tightness);
    return `${term.label} (${this.working(term, 0)})`;
  }

  private working(term: Term, tightness: number): string {
    const { op, parts = [] } = term;
    const [first] = parts;
    if (term.dice !== undefined) return this.pool(term, term.dice);
    if (first === undefined) return renderValue(term.value, term.signed);
    if (op === undefined) return parts.length === 1 ? this.render(first, tightness) : `(${this.sum(parts, "+")})`;
    if (op === "lookup") return this.render(first, 0);
    if (op === "dropped") return `(${this.render(first, 0)})`;
    if (op === "group") return `{${this.list(parts.filter((part) => part.op !== "setting"))}}${term.notation ?? ""}`;
    if (op === "-" && parts.length === 1) return `-${this.render(first, TIGHTEST)}`;
    const binding = BINDING.get(op);
    if (binding === undefined) return op === "number" ? this.render(first, tightness) : `${op}(${this.list(parts)})`;
    const text = op === "not" ? `not ${this.render(first, TIGHTEST)}` : this.chain(op, parts, binding);
    return binding < tightness ? `(${text})` : text;
  }

  private chain(op: string, parts: readonly Term[], binding: number): string {
    if (binding === SUM) return this.sum(parts, op);
    return parts.map((part, index) => this.render(part, index ? binding + 1 : binding)).join(` ${SIGNS[op] ?? op} `);
  }

  private sum(parts: readonly Term[], op: string): string {
    let text = "";
    for (const [sign, part] of addends(parts, op)) {
      if (part.value === 0 && part.label !== undefined && !this.options.zeros && !this.hasDice(part)) continue;
      const piece = this.render(part, SUM + 1);
      text += text === "" ? `${sign === "-" ? "-" : ""}${piece}` : ` ${sign} ${piece}`;
    }
    return text || "0";
  }

  private pool({ notation = "", parts = [] }: Term, dice: readonly Die[]): string {
    const faces = dice.slice(0, DICE_SHOWN).map(renderDie);
    if (dice.length > DICE_SHOWN) faces.push(`and ${dice.length - DICE_SHOWN} more`);
    const rolledParts = parts.filter((part) => this.hasDice(part));
    const text = `${notation} [${faces.join(", ")}]`;
    return rolledParts.length === 0 ? text : `(${this.list(rolledParts)} → ${text})`;
  }

  private list(parts: readonly Term[]): string {
    return parts.map((part) => this.render(part, 0)).join(", ");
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
