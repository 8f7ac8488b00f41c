import { nameKey, sameName } from "../../formula/suggest.ts";
import type { Game } from "../../game/model/game.ts";
import type { EntityType } from "../../game/model/sheet/entity-type.ts";
import type { Field } from "../../game/model/sheet/field.ts";
import { a, asNoun, inSentence, possessive, the } from "./english.ts";

/** What a die of a pool has, or one of its sets. */
const OF_DICE = ["face", "sides", "place", "width", "height"];
const OF_EVERYONE = ["out", "allies", "enemies", "fighting"];

/** What the names in one rule's formulas are called in a sentence. */
export class Names {
  constructor(
    readonly game: Game,
    /** The rule's inputs and named results, with their labels. By `nameKey`. */
    private readonly locals: ReadonlyMap<string, string> = new Map(),
    /** The group or list that the rule is part of, or is for. */
    readonly holder: EntityType | undefined = undefined,
  ) {}

  with(locals: Iterable<readonly [string, string]>, holder: EntityType | undefined): Names {
    const added = [...locals].map(([key, label]): [string, string] => [nameKey(key), label]);
    return new Names(this.game, new Map([...this.locals, ...added]), holder);
  }

  /** A name as the subject or object of a sentence: "your speed", "the target", "its weight". */
  noun(name: string): string {
    if (sameName(name, "self")) return "you";
    if (this.holder && sameName(name, this.holder.one) && !this.isLocal(name)) return "it";
    const { owner, label } = this.find(name);
    if (owner) return `${possessive(owner)} ${asNoun(label)}`;
    return this.game.vocabulary.dice.get(name).present ? a(label) : the(label);
  }

  /** Whose a name is, if it is on a sheet, and its words. */
  find(name: string): { owner: "you" | "it" | undefined; label: string } {
    const local = this.locals.get(nameKey(name));
    if (local !== undefined) return { owner: undefined, label: inSentence(local) };
    // Going through allies or enemies, what a character has is theirs.
    const owner = this.holder === this.game.vocabulary.character ? "it" : "you";
    const held = owner === "you" && this.holder?.member(name);
    if (held) return { owner: "it", label: inSentence(held.label) };
    const entry = this.entry(name, "group");
    const field = this.game.vocabulary.character.member(name);
    if (entry || field) return { owner, label: entry ?? inSentence(field?.label ?? name) };
    const key = nameKey(name);
    if (OF_EVERYONE.includes(key)) return { owner, label: key };
    if (OF_DICE.includes(key) || (key === "distance" && owner === "it")) return { owner: "it", label: key };
    return { owner: undefined, label: inSentence(this.game.vocabulary.dice.get(name).get("label").text() ?? name) };
  }

  /** The words for a field of someone or something else. */
  member(name: string): string {
    const field = this.field(name);
    return this.entry(name, "group") ?? inSentence(field && field.kind !== "inner" ? field.label : name);
  }

  field(name: string): Field | undefined {
    const { entityTypes } = this.game.vocabulary;
    return this.holder?.member(name) ?? entityTypes.map((type) => type.member(name)).find(Boolean);
  }

  entry(name: string, kind?: "group"): string | undefined {
    const types = this.game.vocabulary.entityTypes.filter((type) => kind === undefined || type.kind === kind);
    return types.map((type) => type.entryName(name)).find(Boolean);
  }

  /** The kind of thing that a list holds. */
  heldIn(list: string): EntityType | undefined {
    const { vocabulary } = this.game;
    if (sameName(list, "allies") || sameName(list, "enemies")) return vocabulary.character;
    return vocabulary.entityType(list) ?? this.field(list)?.of;
  }

  isLocal(name: string): boolean {
    return this.locals.has(nameKey(name));
  }

  /** Whether a bare word is a choice or an entry, and names no number. */
  isWord(name: string): boolean {
    const field = this.holder?.member(name) ?? this.game.vocabulary.character.member(name);
    const isThing = sameName(name, "self") || this.game.vocabulary.entityType(name) !== undefined;
    return !this.isLocal(name) && !isThing && (!field || this.entry(name) !== undefined);
  }
}
