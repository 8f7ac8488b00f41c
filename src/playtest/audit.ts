import { randomCharacter } from "../character/random/random-character.ts";
import { review } from "../character/review.ts";
import { seededDice } from "../formula/dice/dice.ts";
import { renderValue } from "../formula/explain/render.ts";
import { nameKey, sameName } from "../formula/suggest.ts";
import type { DataMap } from "../game/document/data.ts";
import type { Doc } from "../game/document/doc.ts";
import { DocCursor } from "../game/document/doc-cursor.ts";
import { linesOf } from "../game/document/merge.ts";
import { Problems } from "../game/document/problem.ts";
import { buildGame, buildUnfolded } from "../game/load/game.ts";
import type { Origin } from "../game/model/about.ts";
import { ORIGINS } from "../game/model/about.ts";
import type { Game } from "../game/model/game.ts";
import type { Option, OptionValue, OptionValues } from "../game/model/option.ts";
import type { EntityType } from "../game/model/sheet/entity-type.ts";
import type { Instance } from "../rules/state/instance.ts";
import { loadActor, loadHeld } from "../rules/state/load.ts";
import type { RulePlace } from "./finding.ts";
import { commandLine } from "./words.ts";

/** The random characters are the same for every seed, so that only an edit can change an exact finding. */
const CHARACTER_SEED = 1;

/** What a report is asked for. It is plain data, so that it can be sent to a thread. */
export interface AskedGame {
  readonly doc: Doc;
  readonly options: OptionValues;
  /** What a command calls the game: its id or its path. */
  readonly name: string;
}

/** The game under examination, and what several parts of the report need of it. Each is worked out once. */
export class Audit {
  private readonly worked = new Map<unknown, unknown>();
  private readonly flipped = new Map<string, Game | undefined>();
  private loaded: Instance[] | undefined = undefined;
  private whole: Audit | undefined = undefined;

  constructor(
    readonly game: Game,
    readonly subject: AskedGame,
    /** The random characters so far. Versions of a game that build characters alike can share them. */
    readonly made: DataMap[] = [],
  ) {}

  /** What `work` gives for this game, worked out the first time that it is asked for. */
  once<T>(work: (audit: Audit) => T): T {
    if (!this.worked.has(work)) this.worked.set(work, work(this));
    return this.worked.get(work) as T;
  }

  /** Random legal characters. Where the rules allow none, there are fewer than were asked for. */
  characters(count: number): DataMap[] {
    return Array.from({ length: count }, (_, index) => this.character(index)).filter((data) => data.name !== undefined);
  }

  /** The ready-made characters and creatures with all that they hold, and one of each entry of every list. */
  get stock(): readonly Instance[] {
    const { game } = this;
    this.loaded ??= [
      ...[...game.characters, ...game.creatures].flatMap(({ data }) => loadActor(game, "", data).everything),
      ...game.vocabulary.entityTypes.flatMap((list) => (list.kind === "list" ? oneOfEach(game, list) : [])),
    ];
    return this.loaded;
  }

  /** The game with some options set otherwise, unless it then has problems. */
  under(options: OptionValues): Game | undefined {
    const key = JSON.stringify(options);
    if (!this.flipped.has(key)) {
      const built = buildGame(this.game.doc, this.optionsWith(options));
      this.flipped.set(key, built.ok ? built.value : undefined);
    }
    return this.flipped.get(key);
  }

  optionsWith(options: OptionValues): OptionValues {
    const kept = Object.entries(this.subject.options).filter(
      ([name]) => !Object.keys(options).some((key) => sameName(key, name)),
    );
    return { ...Object.fromEntries(kept), ...options };
  }

  /** The same game with the rules that its options switch off, which are not dead rules. */
  get unfolded(): Audit {
    if (!this.whole) {
      const built = this.game.options.length > 0 ? buildUnfolded(this.game.doc, this.subject.options) : undefined;
      this.whole = built?.ok ? new Audit(built.value, this.subject) : this;
    }
    return this.whole;
  }

  /** The place of the rule that these keys lead to, and its origin or that of the nearest rule around it. */
  place(...path: readonly string[]): RulePlace {
    const { doc } = this.game;
    let [here, at, origin] = [doc, doc.at, undefined as Origin | undefined];
    for (const key of path) {
      const pair = linesOf(here).get(nameKey(key));
      if (!pair) break;
      [here, at] = [pair.value, pair.at ?? at];
      origin = new DocCursor(here, new Problems()).get("origin").choice(ORIGINS) ?? origin;
    }
    return { at, origin, where: at ? `${fileName(at.file)}, line ${at.line}` : "" };
  }

  /** A command with the options that this report was asked for. */
  command(...words: readonly string[]): string {
    const options = Object.entries(this.subject.options).flatMap(([name, value]) => [
      "--option",
      `${name}=${renderValue(value)}`,
    ]);
    return commandLine([...words, ...options]);
  }

  /** The command that works out one part of this report again. */
  again(part: string, ...more: readonly string[]): string {
    return this.command("report", this.subject.name, "--only", part, ...more);
  }

  private character(index: number): DataMap {
    if (!this.made[index]) {
      const data = randomCharacter(this.game, seededDice(CHARACTER_SEED, index));
      this.made[index] = review(loadActor(this.game, "", data)).problems.length === 0 ? data : {};
    }
    return this.made[index];
  }
}

/** A report is sent to others, who should not learn of the folders on this machine. */
function fileName(file: string): string {
  return file.split(/[\\/:]/).at(-1) ?? file;
}

/** What an option can be flipped to. A number is raised by a quarter. */
export function otherValues({ value, choices }: Option): OptionValue[] {
  if (typeof value === "number") return [value + Math.max(1, Math.round(Math.abs(value) / 4))];
  return typeof value === "boolean" ? [!value] : choices.map(({ key }) => key).filter((key) => key !== value);
}

/** The keys that lead to a group, a list or the effects in a game's file. */
export function pathOfType(type: EntityType, { vocabulary }: Game): string[] {
  if (type === vocabulary.effects) return ["effects"];
  return type.kind === "character" ? [] : [`${type.kind}s`, type.key];
}

function oneOfEach(game: Game, list: EntityType): Instance[] {
  const holder = game.vocabulary.entityTypes
    .flatMap(({ fields }) => fields)
    .find(({ of, holds }) => holds && of === list);
  const actor = loadActor(game, "", {});
  return holder ? list.entries.map(({ key }) => loadHeld(actor, holder, "1", { name: key })) : [];
}
