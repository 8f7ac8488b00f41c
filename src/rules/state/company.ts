import { sameName } from "../../formula/suggest.ts";
import type { DataMap } from "../../game/document/data.ts";
import type { SheetKind } from "../../game/model/sheet/sheet-kind.ts";
import type { Actor } from "./actor.ts";
import { loadActor } from "./load.ts";

/** The other sheets that an actor's rules can reach: at its table, in its worked example, or in its encounter. */
export interface Company {
  /** By id, or else by name. */
  sheet(id: string): Actor | undefined;
  /** The one that everyone shares, of a kind. */
  shared(kind: SheetKind): Actor | undefined;
  everyone(): readonly Actor[];
  /** The fight, for a company that loads it only when it is asked about. */
  fight?(): FightFacts | undefined;
}

/** What formulas can read of a fight. */
export interface FightFacts {
  readonly round: number;
  /** The others who have not left, on the actor's side or against it. */
  othersOf(actor: Actor, areAllies: boolean): readonly Actor[];
  distance(from: Actor, to: Actor): number | undefined;
}

/** Some actors and nobody else. A shared sheet that is not among them starts blank when it is first needed. */
export class Troupe implements Company {
  private readonly actors: Actor[] = [];

  constructor(actors: readonly Actor[]) {
    for (const actor of actors) this.add(actor);
  }

  sheet(id: string): Actor | undefined {
    return this.actors.find((actor) => actor.id === id) ?? this.actors.find(({ name }) => sameName(name, id));
  }

  shared(kind: SheetKind): Actor | undefined {
    const [first] = this.actors;
    const known = this.actors.find((actor) => actor.kind === kind);
    return known ?? (first && this.add(loadActor(first.game, kind.key, blankSheet(kind), first.meter)));
  }

  everyone(): readonly Actor[] {
    return this.actors;
  }

  private add(actor: Actor): Actor {
    this.actors.push(actor);
    actor.join(this);
    return actor;
  }
}

export function blankSheet({ key, label }: SheetKind): DataMap {
  return { name: label, sheet: key };
}
