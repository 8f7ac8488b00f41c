import type { Fight } from "../combat/fight.ts";
import { loadFight, saveFight } from "../combat/store.ts";
import type { Game } from "../game/game.ts";
import type { Actor } from "../rules/actor.ts";
import { type Ground, peace } from "../rules/ground.ts";
import type { Note } from "../rules/note.ts";
import { saveActor } from "../rules/save.ts";
import { type Area, Scene } from "../rules/scene.ts";
import type { Draft, Outcome } from "./draft.ts";
import { keepLive, liveActor } from "./live.ts";
import { wordsText } from "./log-text.ts";
import { isPresent } from "./rights.ts";
import { gameOf } from "./rules.ts";
import { bulkOf, find, gmOf, nameOf } from "./state.ts";

/** Runs rules on a draft's actors, and unless they refuse, writes back what changed. */
export function staged(draft: Draft, work: (stage: Stage) => Outcome): Outcome {
  const stage = new Stage(draft);
  const outcome = work(stage);
  if (outcome === undefined) stage.save();
  return outcome;
}

/** The live actors and fight of one command. Each is loaded only when a rule asks for it. */
export class Stage {
  readonly game: Game;
  readonly notes: Note[] = [];
  /** Sentences for the GM alone, which go in the log after the notes. */
  readonly afterword: string[] = [];
  readonly scene: Scene;
  private readonly loaded = new Map<string, { actor: Actor; clock: number; wasOut: boolean }>();
  private live: Fight | undefined = undefined;
  private wasSettled = true;

  constructor(readonly draft: Draft) {
    this.game = gameOf(draft.state.rules);
    this.scene = new Scene(draft.replay, this.notes);
    this.scene.ground = this.sight();
    this.scene.area = (area) => this.askWhoIsInside(area);
  }

  actor(id: string): Actor {
    const known = this.loaded.get(id)?.actor;
    if (known) return known;
    const actor = liveActor(this.game, id, this.draft.record(id).data);
    this.loaded.set(id, { actor, clock: actor.clock, wasOut: actor.isOut });
    return actor;
  }

  get fight(): Fight | undefined {
    const { fight, actors } = this.draft.state;
    if (this.live || !fight) return this.live;
    const { ground } = this.scene;
    const actorOf = (id: string): Actor | undefined => find(actors, id) && this.actor(id);
    this.live = loadFight(this.game, this.scene, fight, actorOf, (id) => bulkOf(this.draft.state, id));
    this.scene.ground = ground;
    this.wasSettled = this.live.settled && [...this.loaded.values()].every((it) => it.wasOut === it.actor.isOut);
    return this.live;
  }

  set fight(fight: Fight) {
    this.live = fight;
  }

  isHidden({ id }: Actor): boolean {
    return find(this.draft.state.actors, id)?.hidden ?? false;
  }

  /** Makes the numbers that the sender may not see unreadable. Nothing can be saved after this. */
  veilSecrets(): void {
    for (const [id, { actor }] of this.loaded) {
      actor.unknown = !this.draft.isGm && !this.draft.record(id).open;
      if (actor.unknown) actor.refresh();
    }
  }

  endFight(): void {
    const { fight } = this;
    if (!fight) return;
    fight.end();
    // Naming the winners would give away a side that nobody has seen.
    if (!this.isAnyoneSeen(fight)) this.notes.splice(-1, 1, { kind: "end", winner: null });
    this.savePlaces(fight);
    this.live = undefined;
    this.draft.set(["fight"], null);
  }

  save(): void {
    const { draft } = this;
    const hasFallen = [...this.loaded.values()].some(({ actor, wasOut }) => actor.isOut && !wasOut);
    const fight = hasFallen ? this.fight : this.live;
    if (fight) this.moveOn(fight);
    if (this.live) {
      draft.set(["fight"], saveFight(this.live));
      this.savePlaces(this.live);
    }
    for (const [id, { actor, clock }] of this.loaded) {
      if (actor.clock === clock) continue;
      const data = saveActor(actor);
      draft.set(["actors", id, "data"], data);
      keepLive(actor, data);
    }
    draft.notes.push(...this.notes);
    for (const sentence of this.afterword) draft.sayToGm(sentence);
    this.tellGm(this.notes);
  }

  /** A hidden combatant's turn passes at once, since a pause would give it away. The GM acts for it at will. */
  private moveOn(fight: Fight): void {
    const isOver = (): boolean => fight.settled && !this.wasSettled;
    while (!isOver() && fight.active) {
      const { actor, gone } = fight.active;
      if (!(gone || this.isHidden(actor)) || !this.isAnyoneSeen(fight)) break;
      if (!gone) this.draft.notify(`${actor.name} is hidden, so its turn passed unseen. Act for it now.`, actor.id);
      fight.endTurn();
    }
    if (isOver()) this.endFight();
  }

  private isAnyoneSeen({ combatants }: Fight): boolean {
    return combatants.some(({ standing, actor }) => standing && !this.isHidden(actor));
  }

  /** Leaving takes a token off the map. From then on its place is no business of the fight's. */
  private savePlaces({ placed, combatants }: Fight): void {
    const { draft } = this;
    const before = draft.start.state.fight?.combatants ?? {};
    for (const { actor, x, y, gone } of placed ? combatants : []) {
      if (!find(draft.state.actors, actor.id) || (gone && find(before, actor.id)?.gone)) continue;
      draft.set(["actors", actor.id, "place"], gone ? null : { x, y });
    }
  }

  private tellGm(notes: readonly Note[]): void {
    for (const note of notes) {
      if ("notes" in note) this.tellGm(note.notes);
      if (note.kind !== "tell") continue;
      const names = Object.fromEntries(Object.entries(this.draft.state.actors).map(([id, it]) => [id, nameOf(it)]));
      this.draft.notify(wordsText(note.words, names));
    }
  }

  /** The ground as the sender knows it, so that no player can aim at the hidden, even by default. */
  private sight(): Ground {
    const { draft } = this;
    const calm = peace([]);
    const whole = (): Ground => this.fight ?? calm;
    const everyone = (): readonly Actor[] =>
      this.fight?.actors() ?? Object.keys(draft.state.actors).map((id) => this.actor(id));
    return {
      get fighting(): boolean {
        return draft.state.fight !== null;
      },
      actors: () => everyone().filter(({ id }) => isPresent(draft.state, draft.sender, id)),
      related: (actor, other, relation) => whole().related(actor, other, relation),
      distance: (from, to) => whole().distance(from, to),
    };
  }

  /** A player is asked only about their own area, since another's maker or center may be hidden. */
  private askWhoIsInside({ actor, center, radius, inside }: Area): Actor[] {
    const { draft, fight } = this;
    const isOwn = !draft.isGm && find(draft.state.actors, actor.id)?.seat === draft.sender.id && !this.isHidden(center);
    const seat = isOwn || draft.isGm ? draft.sender.id : gmOf(draft.state);
    // A player cannot choose the hidden, but the map still knows where they stand.
    const unseen = (draft.isGm ? [] : (fight?.actors() ?? [])).filter(
      (other) => this.isHidden(other) && (fight?.distance(center, other) ?? Infinity) <= radius,
    );
    const ids = (isOwn ? inside : [...inside, ...unseen]).map(({ id }) => id);
    const asked = { seat, name: actor.name, purpose: "Area", radius, around: center.id, inside: ids };
    const chosen = draft.replay.area({ kind: "area", ...asked }).filter((id) => find(draft.state.actors, id));
    return [...new Set([...chosen.map((id) => this.actor(id)), ...(isOwn ? unseen : [])])];
  }
}
