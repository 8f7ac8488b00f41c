import { type ReactNode, useState } from "react";
import type { Term } from "../../formula/term.ts";
import { DieFace } from "./die.tsx";
import { shown } from "./format.ts";
import { joined } from "./list.tsx";

/** Which part is open, by its place in the tree. */
interface Opening {
  readonly at: string | undefined;
  toggle(at: string): void;
}

const BINDING = new Map(Object.entries({ or: 1, and: 2, "+": 4, "-": 4, "*": 5, "/": 5 }));
for (const comparison of ["=", "!=", "<", "<=", ">", ">="]) BINDING.set(comparison, 3);
const SIGNS = new Map(Object.entries({ "-": "−", "*": "×", "/": "÷", "!=": "≠", "<=": "≤", ">=": "≥" }));

/** How a value came about, with each die shown. A part with a working of its own opens underneath. */
export function Working({ term }: { term: Term }): ReactNode {
  const [at, setAt] = useState<string>();
  const opening = { at, toggle: (next: string) => setAt(next === at ? undefined : next) };
  const opened = at === undefined ? undefined : partAt(term, at);
  return (
    <span className="working">
      {inside(term, "", 0, opening)}
      {opened && <Working key={at} term={opened} />}
    </span>
  );
}

function part(term: Term, at: string, binding: number, opening: Opening): ReactNode {
  if (!term.label || hasDice(term)) return inside(term, at, binding, opening);
  if (!term.parts?.some((it) => it.label || it.parts)) return labeled(term);
  return (
    <button type="button" className="bare" aria-expanded={opening.at === at} onClick={() => opening.toggle(at)}>
      {labeled(term)}
    </button>
  );
}

function inside(term: Term, at: string, outer: number, opening: Opening): ReactNode {
  const { op, parts = [], dice } = term;
  if (dice)
    return (
      <span title={term.notation}>
        {joined(
          dice.map((die) => DieFace(die)),
          " ",
        )}
      </span>
    );
  if (parts.length === 0) return labeled(term);
  const binding = op === undefined ? outer : (BINDING.get(op) ?? 0);
  const operands = parts.map((it, index) => part(it, `${at}.${index}`, binding + (op && index > 0 ? 0.5 : 0), opening));
  if (op === undefined) return joined(operands, ", ");
  if (binding === 0)
    return (
      <>
        {op}({joined(operands, ", ")})
      </>
    );
  const sign = SIGNS.get(op) ?? op;
  const line =
    parts.length === 1 ? (
      <>
        {sign}
        {operands[0]}
      </>
    ) : (
      joined(operands, ` ${sign} `)
    );
  return binding < outer ? <>({line})</> : line;
}

function labeled({ label, value }: Term): ReactNode {
  return (
    <>
      {label && `${label}\u00a0`}
      <b>{value === null ? "?" : shown(value)}</b>
    </>
  );
}

export function hasDice({ dice, parts }: Term): boolean {
  return dice !== undefined || (parts?.some(hasDice) ?? false);
}

function partAt(term: Term, at: string): Term | undefined {
  return at
    .split(".")
    .slice(1)
    .reduce<Term | undefined>((found, index) => found?.parts?.[Number(index)], term);
}
