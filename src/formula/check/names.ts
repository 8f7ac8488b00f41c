import { FormulaError } from "../error.ts";
import { either, nameKey, unknown } from "../suggest.ts";
import type { Syntax } from "../syntax/syntax.ts";
import { constant, field } from "./nodes.ts";
import type { Names, Scope } from "./scope.ts";
import type { Node } from "./tree.ts";
import { describeType } from "./types.ts";

const WORDS: ReadonlyMap<string, boolean | null> = new Map([
  ["yes", true],
  ["true", true],
  ["no", false],
  ["false", false],
  ["nothing", null],
]);

export function isKnown(name: string, scope: Scope): boolean {
  return WORDS.has(nameKey(name)) || meanings(name, scope, 0).length > 0;
}

/** `words` are the choices that would also have made sense here, for the suggestion. */
export function checkName(name: string, at: number, scope: Scope, words: readonly string[] = []): Node {
  const word = WORDS.get(nameKey(name));
  if (word !== undefined) return constant(word);
  const [first, ...others] = meanings(name, scope, at);
  if (!first) {
    const known = [...words, ...scope.names.flatMap((names) => (names.prefixOnly ? [] : names.list()))];
    throw new FormulaError(unknown("name", name, known.map(asTyped)), at);
  }
  if (others.length === 0) return first.node;
  const spellings = [first, ...others].flatMap(({ names }) => (names.prefix ? [`${names.prefix}.${name}`] : []));
  const mend = spellings.length > others.length ? `write ${either(spellings)}` : "rename one of them";
  throw new FormulaError(`'${name}' has more than one meaning here; ${mend}`, at);
}

/** Checks a prefixed name such as `input.cover`, where `input` is a namespace and not a value. */
export function checkPrefixed(syntax: Extract<Syntax, { kind: "member" }>, scope: Scope): Node | undefined {
  const { of, name, at } = syntax;
  if (of.kind !== "name") return undefined;
  const sets = scope.names.filter(({ prefix }) => prefix !== undefined && nameKey(prefix) === nameKey(of.name));
  for (const names of sets) {
    const node = names.find(name, scope, at);
    if (node) return node;
  }
  if (sets.length === 0 || isKnown(of.name, scope)) return undefined;
  const known = sets.flatMap((names) => names.list().map(asTyped));
  throw new FormulaError(`${of.name} has ${unknown("name", name, known)}`, at);
}

export function checkMember(of: Node, name: string, at: number): Node {
  if (of.type.kind === "subject") {
    const { shape } = of.type;
    const slot = shape.member(name) ?? shape.supplied?.(name);
    if (slot) return field(of, slot);
    throw new FormulaError(`this ${shape.one} has ${unknown("field", name, shape.memberNames().map(asTyped))}`, at);
  }
  if (of.type.kind === "list" && of.kind === "field" && of.of.type.kind === "subject") {
    const { shape } = of.type;
    const slot = of.of.type.shape.member(`${shape.one}.${name}`);
    if (slot) return field(of.of, slot);
    if (shape.member(name)) throw new FormulaError(`this is a whole list; try sum(${name} for …)`, at);
    throw new FormulaError(unknown(shape.one, name, shape.entryNames().map(asTyped)), at);
  }
  throw new FormulaError(`this is ${describeType(of.type)}, which has no '${name}'`, at);
}

function meanings(name: string, scope: Scope, at: number): { names: Names; node: Node }[] {
  const found: { names: Names; node: Node }[] = [];
  for (const names of scope.names) {
    const node = names.prefixOnly || (names.yields && found.length > 0) ? undefined : names.find(name, scope, at);
    if (node) found.push({ names, node });
    if (node && names.hides) break;
  }
  return found;
}

function asTyped(name: string): string {
  return name.replaceAll(" ", "_");
}
