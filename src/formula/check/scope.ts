import { nameKey } from "../suggest.ts";
import type { LookupTable, Native, Type } from "../value.ts";
import { field } from "./nodes.ts";
import type { Node } from "./tree.ts";

/** A set of names. With a `prefix`, they can also be written `prefix.name`, which settles a clash. */
export interface Names {
  readonly prefix?: string;
  /** Its names are only ever written with the prefix. */
  readonly prefixOnly?: boolean;
  /** Its names hide those further out, where otherwise they would clash. */
  readonly hides?: boolean;
  /** Its names count only where nothing else has them, so that a game may use them for its own. */
  readonly yields?: boolean;
  find(name: string, scope: Scope, at: number): Node | undefined;
  list(): readonly string[];
}

export interface TypedTable extends LookupTable {
  readonly key: Type;
  readonly result: Type;
  /** For a table that is looked up by a row and a column. */
  readonly columns?: { readonly keys: readonly Type[]; readonly result: Type; readonly native: Native } | undefined;
}

/** All that a formula may mention. */
export interface Scope {
  /** Innermost first. */
  readonly names: readonly Names[];
  readonly tables: ReadonlyMap<string, TypedTable>;
  /** Shared by all the formulas that run in one frame. */
  readonly locals: { count: number };
  /** Why dice cannot be rolled here, if they cannot. */
  readonly noDice: string | undefined;
  readonly roller: Node | undefined;
  readonly purpose: string;
}

export function emptyScope(): Scope {
  return { names: [], tables: new Map(), locals: { count: 0 }, noDice: undefined, roller: undefined, purpose: "roll" };
}

export function within<S extends Scope>(scope: S, ...names: readonly Names[]): S {
  return { ...scope, names: [...names, ...scope.names] };
}

export type Local = Extract<Node, { kind: "local" }>;

export function newLocal(scope: Scope, label: string, type: Type): Local {
  return { kind: "local", index: scope.locals.count++, label, type };
}

/** Names that stand for nodes, added one at a time. */
export class Bindings implements Names {
  private readonly nodes = new Map<string, { name: string; node: Node }>();
  readonly prefix: string | undefined;
  readonly prefixOnly: boolean;
  readonly hides: boolean;

  constructor(settings: Pick<Names, "prefix" | "prefixOnly" | "hides"> = {}) {
    this.prefix = settings.prefix;
    this.prefixOnly = settings.prefixOnly ?? false;
    this.hides = settings.hides ?? false;
  }

  add(name: string, node: Node): this {
    this.nodes.set(nameKey(name), { name, node });
    return this;
  }

  find(name: string): Node | undefined {
    return this.nodes.get(nameKey(name))?.node;
  }

  list(): readonly string[] {
    return [...this.nodes.values()].map(({ name }) => name);
  }
}

/** A subject's members as bare names, and the subject itself by the word for one of its kind. */
export function membersOf(subject: Node, hides: boolean): Names {
  if (subject.type.kind !== "subject") throw new Error("only a subject has members");
  const { shape } = subject.type;
  return {
    prefix: shape.one,
    hides,
    find(name: string): Node | undefined {
      if (nameKey(name) === nameKey(shape.one)) return subject;
      const slot = shape.member(name) ?? shape.supplied?.(name);
      return slot && field(subject, slot);
    },
    list: (): readonly string[] => [shape.one, ...shape.memberNames()],
  };
}
