import { Board } from "../board/board.ts";
import { Fight } from "../combat/fight.ts";
import { Bindings, newLocal, within } from "../formula/check/scope.ts";
import { listedDice } from "../formula/dice/dice.ts";
import { Frame } from "../formula/run/frame.ts";
import type { Meter } from "../formula/run/meter.ts";
import type { Value } from "../formula/value.ts";
import type { DataMap } from "../game/document/data.ts";
import type { DocCursor } from "../game/document/doc-cursor.ts";
import { frameScope, type GameScope } from "../game/load/scope.ts";
import { readActorPart } from "../game/load/sheet/actor-data.ts";
import type { Game } from "../game/model/game.ts";
import { RunContext } from "../rules/run-context.ts";
import type { Actor } from "../rules/state/actor.ts";
import { Troupe } from "../rules/state/company.ts";
import { carryLosses } from "../rules/state/levels.ts";
import { loadActor } from "../rules/state/load.ts";
import { peace } from "../rules/surroundings.ts";

/** One of an example's characters, as it is before the first step. */
export interface CastMember {
  readonly key: string;
  readonly data: DataMap;
}

/** Each is written out as far as it matters, or names one of the game's characters or creatures. */
export function readCast(section: DocCursor, game: Game): CastMember[] {
  const cast = section.pairs().map((cursor): CastMember => {
    const listed = [...game.characters, ...game.creatures];
    const named = cursor.present && !cursor.isMap;
    const data = named
      ? cursor.pick(listed, "character or creature")?.data
      : readActorPart(cursor, game.vocabulary, {});
    return { key: cursor.key, data: { ...data, name: cursor.key } };
  });
  return cast.length > 0 ? cast : [{ key: "Someone", data: { name: "Someone" } }];
}

/** Where an example is played: its characters as they stand, and their fight if they are in one. */
export class ExampleRun {
  readonly context = new RunContext(listedDice([]), []);
  fight: Fight | undefined = undefined;
  private actors: Actor[] = [];
  private troupe = new Troupe([]);

  constructor(
    public game: Game,
    private readonly cast: readonly CastMember[],
    private readonly meter: Meter,
  ) {
    this.restart(game);
  }

  restart(game: Game): void {
    this.game = game;
    this.actors = this.cast.map(({ key, data }) => loadActor(game, key, data, this.meter));
    this.troupe = new Troupe(this.actors);
    this.context.piles.clear();
    this.makePeace();
  }

  makePeace(): void {
    this.fight = undefined;
    this.context.surroundings = peace(this.actors.filter(({ hasBody }) => hasBody));
  }

  openFight(placed: boolean): Fight {
    this.fight = new Fight(this.game, this.context, placed ? new Board() : undefined);
    return this.fight;
  }

  named(cursor: DocCursor): Actor | undefined {
    const member = cursor.pick(this.cast, "character");
    return this.actors.find(({ id }) => id === member?.key);
  }

  /** Whose step it is: the one that it names, or else whoever has the turn, or else the first listed. */
  who(cursor: DocCursor): Actor | undefined {
    return cursor.present ? this.named(cursor) : (this.fight?.active?.actor ?? this.actors[0]);
  }

  replace(actor: Actor, data: DataMap): void {
    const changed = loadActor(this.game, actor.id, data, this.meter);
    carryLosses(() => actor, changed);
    this.actors = this.actors.map((each) => (each === actor ? changed : each));
    this.troupe = new Troupe(this.troupe.everyone().map((each) => (each === actor ? changed : each)));
    this.makePeace();
  }

  /** The current `Actor` with the same id, since a step may have replaced the object. */
  now(actor: Actor): Actor {
    return this.actors.find(({ id }) => id === actor.id) ?? actor;
  }

  /** For formulas seen by one character, which can also name the others and whatever that one holds. */
  view(actor: Actor): { scope: GameScope; frame: Frame } {
    const { vocabulary } = this.game;
    const outer = frameScope(vocabulary, vocabulary.character);
    const locals: Value[] = [actor];
    const [cast, held] = [new Bindings({ prefix: "characters" }), new Bindings({ prefix: "held" })];
    for (const instance of [
      ...this.actors,
      ...actor.everything.filter(({ entityType }) => entityType.kind === "list"),
    ]) {
      // Effects are not bound as names, because `Stunned in effects` needs `Stunned` to stay a plain word.
      if (instance.entityType === vocabulary.effects) continue;
      const local = newLocal(outer, instance.name, instance.entityType.type);
      locals[local.index] = instance;
      (instance.entityType.kind === "list" ? held : cast).add(instance.name, local);
    }
    return { scope: within(outer, cast, held), frame: new Frame(this.context, actor, locals) };
  }
}
