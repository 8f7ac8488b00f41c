import { FormulaError } from "../error.ts";
import { either, nameKey, unknown } from "../suggest.ts";
import type { Syntax } from "../syntax/syntax.ts";
import type { Members } from "../value.ts";
import { binary, constant, field, nameOf } from "./nodes.ts";
import type { Names, Scope } from "./scope.ts";
import { newLocal } from "./scope.ts";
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

export function checkMember(of: Node, name: string, at: number, scope: Scope): Node {
  if (of.type.kind === "subject") {
    const { shape } = of.type;
    const slot = shape.member(name) ?? shape.supplied?.(name);
    if (slot) return field(of, slot);
    const theirs = counterpart(of, shape, meanings(name, scope, at)[0]?.node, scope);
    if (theirs) return theirs;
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

/** In `helper.skill`, where `skill` names an entry: the helper's entry of that name. */
function counterpart(of: Node, shape: Members, entry: Node | undefined, scope: Scope): Node | undefined {
  if (entry?.type.kind !== "subject" || !entry.type.shape.sameByName) return undefined;
  const { type } = entry;
  const slots = shape.memberNames().flatMap((name) => shape.member(name) ?? []);
  const slot = slots.find(
    (it) =>
      it.type.kind === "list" &&
      it.type.shape === type.shape &&
      shape.member(`${type.shape.one}.${type.shape.entryNames()[0]}`),
  );
  if (!slot) return undefined;
  const it = newLocal(scope, type.shape.one, type);
  const where = binary("=", nameOf(it), nameOf(entry), 0);
  return { kind: "gather", type, fold: "first", from: field(of, slot), index: it.index, each: constant(true), where };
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
