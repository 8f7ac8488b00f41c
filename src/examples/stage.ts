import { Fight } from "../combat/fight.ts";
import { listedDice } from "../formula/dice.ts";
import { Frame } from "../formula/frame.ts";
import type { Meter } from "../formula/meter.ts";
import { Bindings, newLocal, within } from "../formula/scope.ts";
import type { Value } from "../formula/value.ts";
import { readActorPart } from "../game/actor-data.ts";
import type { DataMap } from "../game/data.ts";
import type { Game } from "../game/game.ts";
import type { Part } from "../game/part.ts";
import { frameScope, type GameScope } from "../game/scope.ts";
import type { Actor } from "../rules/actor.ts";
import { peace } from "../rules/ground.ts";
import { carryLosses } from "../rules/levels.ts";
import { loadActor } from "../rules/load.ts";
import { Scene } from "../rules/scene.ts";

/** One of an example's characters, as it is before the first step. */
export interface CastMember {
  readonly key: string;
  readonly data: DataMap;
}

/** Each is written out as far as it matters, or names one of the game's characters or creatures. */
export function readCast(section: Part, game: Game): CastMember[] {
  const cast = section.pairs().map((part): CastMember => {
    const listed = [...game.characters, ...game.creatures];
    const named = part.present && !part.isMap;
    const data = named ? part.pick(listed, "character or creature")?.data : readActorPart(part, game.vocabulary, {});
    return { key: part.key, data: { ...data, name: part.key } };
  });
  return cast.length > 0 ? cast : [{ key: "Someone", data: { name: "Someone" } }];
}

/** Where an example is played: its characters as they stand, and their fight if they are in one. */
export class Stage {
  readonly scene = new Scene(listedDice([]), []);
  fight: Fight | undefined = undefined;
  private actors: Actor[] = [];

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
    this.makePeace();
  }

  makePeace(): void {
    this.fight = undefined;
    this.scene.ground = peace(this.actors);
  }

  openFight(placed: boolean): Fight {
    this.fight = new Fight(this.game, this.scene, placed);
    return this.fight;
  }

  named(part: Part): Actor | undefined {
    const member = part.pick(this.cast, "character");
    return this.actors.find(({ id }) => id === member?.key);
  }

  /** Whose step it is: the one that it names, or else whoever has the turn, or else the first listed. */
  who(part: Part): Actor | undefined {
    return part.present ? this.named(part) : (this.fight?.active?.actor ?? this.actors[0]);
  }

  replace(actor: Actor, data: DataMap): void {
    const changed = loadActor(this.game, actor.id, data, this.meter);
    carryLosses(() => actor, changed);
    this.actors = this.actors.map((each) => (each === actor ? changed : each));
    this.makePeace();
  }

  /** The same character, which may have been replaced since. */
  now(actor: Actor): Actor {
    return this.actors.find(({ id }) => id === actor.id) ?? actor;
  }

  /** For formulas seen by one character, which can also name the others and whatever that one holds. */
  view(actor: Actor): { scope: GameScope; frame: Frame } {
    const { vocabulary } = this.game;
    const outer = frameScope(vocabulary, vocabulary.character);
    const locals: Value[] = [actor];
    const [cast, held] = [new Bindings({ prefix: "characters" }), new Bindings({ prefix: "held" })];
    for (const thing of [...this.actors, ...actor.everything.filter(({ shape }) => shape.kind === "list")]) {
      // An effect's name has to stay a word, for `… in effects`.
      if (thing.shape === vocabulary.effects) continue;
      const local = newLocal(outer, thing.name, thing.shape.type);
      locals[local.index] = thing;
      (thing.shape.kind === "list" ? held : cast).add(thing.name, local);
    }
    return { scope: within(outer, cast, held), frame: new Frame(this.scene, actor, locals) };
  }
}
