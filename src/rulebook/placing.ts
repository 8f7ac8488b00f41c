import { nameKey, sameName } from "../formula/suggest.ts";
import type { DocCursor } from "../game/document/doc-cursor.ts";
import { readAbout } from "../game/load/about.ts";
import { PARTS, type Part } from "../game/model/chapter.ts";
import type { Game } from "../game/model/game.ts";
import type { Field } from "../game/model/sheet/field.ts";
import { exactly, wordsIn } from "./words/plain.ts";

const BUILDING = ["methods", "budgets", "purchases", "rules"];
const RULES = ["dice", "checks", "fields", "values", "tracks", ...BUILDING, "actions", "procedures", "reactions"];
const FIGHT_EVENTS = ["turn", "turn_end", "round", "fight_start", "fight_end", "enemy_moves"].map(nameKey);

export function readsTable(text: string, table: string): boolean {
  return Array.from(text.matchAll(/([\p{L}\p{N}_]+)\(|bands: (.+)/gu)).some(([, called, bands]) =>
    sameName(called ?? bands ?? "", table),
  );
}

/** Says which chapter each rule belongs in, from what it is and what uses it. */
export class Placing {
  /** Every name that a fight's actions come to, through procedures and checks. */
  private readonly inFights = new Set<string>();

  constructor(
    private readonly game: Game,
    private readonly root: DocCursor,
  ) {
    const pending = [
      root.get("initiative"),
      root.get("roles"),
      ...root
        .get("actions")
        .pairs()
        .filter((it) => this.isInFight(it)),
      ...root
        .get("reactions")
        .pairs()
        .filter((it) => FIGHT_EVENTS.includes(nameKey(it.get("on").text() ?? ""))),
    ];
    const reachable = ["procedures", "checks"]
      .flatMap((section) => root.get(section).pairs())
      .filter((it) => !this.isUsual(it));
    const unvisited = new Map(reachable.map((rule) => [nameKey(rule.key), rule]));
    for (const rule of pending) {
      for (const word of wordsIn(rule)) {
        this.inFights.add(word);
        const used = unvisited.get(word);
        if (used && unvisited.delete(word)) pending.push(used);
      }
    }
  }

  of(section: string, rule: DocCursor): Part {
    const isUsedInFights = this.inFights.has(nameKey(rule.key));
    const { hidden } = readAbout(rule);
    switch (section) {
      case "principles":
        return rule.get("chapter").choice(PARTS) ?? "roll";
      case "dice":
        return "roll";
      case "checks":
        return isUsedInFights && !this.isUsual(rule) ? "fights" : hidden ? "play" : "roll";
      case "actions":
        return this.isInFight(rule) ? "fights" : "play";
      case "procedures":
      case "events":
        return isUsedInFights ? "fights" : "play";
      case "reactions":
        return [...FIGHT_EVENTS, ...this.inFights].includes(nameKey(rule.get("on").text() ?? "")) ? "fights" : "play";
      case "tracks":
        return this.isFightTrack(rule) ? "fights" : "play";
      case "modifiers":
        return this.isAboutFights(rule) ? "fights" : "play";
      default:
        return hidden && !BUILDING.includes(section) ? (isUsedInFights ? "fights" : "play") : "character";
    }
  }

  /** The numbers that a sheet works out and a fight reads. */
  valuesForFights(): Field[] {
    const { roles, vocabulary } = this.game;
    return vocabulary.character.fields.filter(
      (field) =>
        field.kind === "value" &&
        field.type.kind === "number" &&
        !field.hidden &&
        !field.sheet &&
        (this.inFights.has(nameKey(field.key)) || field === roles.health?.limit),
    );
  }

  /** The chapter of the first rule that reads a table. */
  ofTable(table: string): Part | undefined {
    for (const section of RULES) {
      const reader =
        this.root.get(section).isMap &&
        this.root
          .get(section)
          .pairs()
          .find((rule) => readsTable(exactly(rule), table));
      if (reader) return this.of(section, reader);
    }
    return readsTable(exactly(this.root.get("groups")), table) ? "character" : undefined;
  }

  /** A modifier that comes of being hurt, or that changes only values which fights read. */
  private isAboutFights(modifier: DocCursor): boolean {
    const { roles, vocabulary } = this.game;
    const causes = wordsIn(modifier.get("when")).flatMap((word) => [
      word,
      ...wordsIn(this.root.get("values").get(word)),
    ]);
    if (roles.harm.some(({ field }) => causes.includes(nameKey(field.key)))) return true;
    const isValue = (word: string): boolean => vocabulary.character.member(word)?.kind === "value";
    return wordsIn(modifier.get("change")).every((word) => isValue(word) && this.inFights.has(word));
  }

  private isUsual(check: DocCursor): boolean {
    return check.key === this.game.roles.check?.key;
  }

  private isInFight(action: DocCursor): boolean {
    const offered = this.game.vocabulary.character.traits.actions.find(({ key }) => key === action.key);
    return offered !== undefined && (offered.during === "fight" || this.game.roles.ready.includes(offered));
  }

  private isFightTrack(track: DocCursor): boolean {
    const field = this.game.vocabulary.character.member(track.key);
    const isHarm = this.game.roles.harm.some((target) => target.field === field);
    return isHarm || (field?.resetBy.some((event) => FIGHT_EVENTS.includes(nameKey(event))) ?? false);
  }
}
