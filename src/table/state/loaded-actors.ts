import type { Board } from "../../board/board.ts";
import type { Place } from "../../board/place.ts";
import type { Fight } from "../../combat/fight.ts";
import { loadFight, saveFight } from "../../combat/store.ts";
import type { Game } from "../../game/model/game.ts";
import type { Note } from "../../rules/notes/note.ts";
import { type Area, RunContext } from "../../rules/run-context.ts";
import type { Actor } from "../../rules/state/actor.ts";
import type { Company } from "../../rules/state/company.ts";
import { saveActor } from "../../rules/state/save.ts";
import { peace, type Surroundings } from "../../rules/surroundings.ts";
import { wordsText } from "../log/log-text.ts";
import { SeatChooser } from "../pending/seat-chooser.ts";
import { isPresent } from "../rights.ts";
import { gameOf } from "../rules/rules.ts";
import { isLurking } from "../scenes/sighting.ts";
import type { HandlerResult, Transaction } from "../transaction.ts";
import { actorsSeen } from "../visibility/scene-view.ts";
import { isSame } from "./patch.ts";
import { boardOf, isFighting, sceneAt } from "./scenes.ts";
import { find, gmOf, nameOf } from "./state.ts";
import { tableCompany } from "./table-company.ts";

/** Runs rules on a transaction's actors, and unless they refuse, writes back what changed. */
export function withLoadedActors(
  transaction: Transaction,
  work: (loaded: LoadedActors) => HandlerResult,
): HandlerResult {
  const loaded = new LoadedActors(transaction);
  try {
    const outcome = work(loaded);
    if (outcome === undefined) loaded.save();
    return outcome;
  } finally {
    loaded.release();
  }
}

/** The live actors and fight of one command. Each is loaded only when a rule asks for it. */
export class LoadedActors {
  readonly game: Game;
  readonly notes: Note[] = [];
  /** Sentences for the GM alone, which go in the log after the notes. */
  readonly afterword: string[] = [];
  readonly context: RunContext;
  readonly company: Company;
  private readonly loaded = new Map<string, { actor: Actor; clock: number; wasOut: boolean }>();
  private live: Fight | undefined = undefined;
  private loadedBoard: Board | undefined = undefined;
  private wasSettled = true;

  constructor(readonly transaction: Transaction) {
    this.game = gameOf(transaction.state.rules);
    this.context = new RunContext(transaction.replay, this.notes);
    this.company = tableCompany(this);
    for (const [key, out = []] of Object.entries(transaction.state.piles)) this.context.piles.set(key, out);
    this.context.surroundings = this.sight();
    this.context.chooser = new SeatChooser(transaction, this.afterword);
    this.context.area = (area) => this.askWhoIsInside(area);
  }

  actor(id: string): Actor {
    const earlier = this.loaded.get(id)?.actor;
    if (earlier) return earlier;
    const actor = this.transaction.start.cache.actor(this.game, id, this.transaction.record(id).data);
    const known = { actor, clock: actor.clock, wasOut: false };
    // Working out whether it is out may follow a link back to it, so it is listed first.
    this.loaded.set(id, known);
    actor.join(this.company);
    actor.isHidden = this.isHidden(actor);
    known.wasOut = actor.isOut;
    return actor;
  }

  /** The actors stay in the table's cache, and must not keep this command's state. */
  release(): void {
    for (const { actor } of this.loaded.values()) actor.join(undefined);
  }

  get board(): Board {
    this.loadedBoard ??= boardOf(sceneAt(this.transaction.state, this.transaction.scene));
    return this.loadedBoard;
  }

  get fight(): Fight | undefined {
    const { fight } = this.transaction;
    const { actors } = this.transaction.state;
    if (this.live || !fight) return this.live;
    const { surroundings } = this.context;
    const actorOf = (id: string): Actor | undefined => find(actors, id) && this.actor(id);
    this.live = loadFight(this.game, this.context, fight, actorOf, this.board);
    this.context.surroundings = surroundings;
    this.wasSettled = this.live.settled && [...this.loaded.values()].every((it) => it.wasOut === it.actor.isOut);
    return this.live;
  }

  set fight(fight: Fight) {
    this.live = fight;
  }

  isHidden({ id }: Actor): boolean {
    const record = find(this.transaction.state.actors, id);
    return record !== undefined && isLurking(record);
  }

  /** Makes the numbers that the sender may not see unreadable. Nothing can be saved after this. */
  veilSecrets(): void {
    for (const [id, { actor }] of this.loaded) {
      actor.unknown = !this.transaction.isGm && !this.transaction.record(id).open;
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
    for (const { actor } of fight.combatants) this.transaction.set(["notices", actor.id]);
    this.live = undefined;
    this.transaction.set(["fights", this.transaction.scene]);
  }

  save(): void {
    const { transaction } = this;
    const hasFallen = [...this.loaded.values()].some(({ actor, wasOut }) => actor.isOut && !wasOut);
    const fight = hasFallen ? this.fight : this.live;
    if (fight) this.moveOn(fight);
    if (this.live) {
      transaction.set(["fights", transaction.scene], saveFight(this.live));
      this.savePlaces(this.live);
    }
    for (const [id, { actor, clock }] of this.loaded) {
      if (actor.clock === clock) continue;
      const data = saveActor(actor);
      transaction.set(["actors", id, "data"], data);
      transaction.start.cache.keep(actor, data);
    }
    const piles = Object.fromEntries(this.context.piles);
    if (!isSame(piles, transaction.state.piles)) transaction.set(["piles"], piles);
    transaction.notes.push(...this.notes);
    for (const sentence of this.afterword) transaction.sayToGm(sentence);
    this.tellGm(this.notes);
  }

  /** A hidden combatant's turn passes at once, since a pause would give it away. The GM acts for it at will. */
  private moveOn(fight: Fight): void {
    const isOver = (): boolean => fight.settled && !this.wasSettled;
    while (!isOver() && fight.active && !this.game.initiative.isTurnless) {
      const { actor, gone } = fight.active;
      if (!(gone || this.isHidden(actor)) || !this.isAnyoneSeen(fight)) break;
      if (!gone)
        this.transaction.notify(`${actor.name} is hidden, so its turn passed unseen. Act for it now.`, actor.id);
      fight.endTurn();
    }
    if (isOver()) this.endFight();
  }

  private isAnyoneSeen({ combatants }: Fight): boolean {
    return combatants.some(({ standing, actor }) => standing && !this.isHidden(actor));
  }

  /** Writes back the tokens that the fight has moved. Leaving a fight takes a token off the map. */
  private savePlaces({ placed, combatants }: Fight): void {
    const { transaction } = this;
    const before = find(transaction.start.state.fights, transaction.scene)?.combatants ?? {};
    for (const { actor, token, gone } of placed ? combatants : []) {
      if (!find(transaction.state.actors, actor.id) || (gone && find(before, actor.id)?.gone)) continue;
      transaction.set(["actors", actor.id, "place"], gone || !token.isPlaced ? null : { x: token.x, y: token.y });
    }
  }

  private tellGm(notes: readonly Note[]): void {
    for (const note of notes) {
      if ("notes" in note) this.tellGm(note.notes);
      if (note.kind !== "tell") continue;
      const names = Object.fromEntries(
        Object.entries(this.transaction.state.actors).map(([id, it]) => [id, nameOf(it)]),
      );
      this.transaction.notify(wordsText(note.words, names));
    }
  }

  /** The surroundings as the sender knows them, so that no player can aim at the hidden, even by default. */
  private sight(): Surroundings {
    const { transaction } = this;
    const whole = (): Surroundings => this.fight ?? peace([], this.board);
    const everyone = (): readonly Actor[] =>
      this.fight?.actors() ??
      Object.keys(actorsSeen(transaction.state, transaction.scene, true)).map((id) => this.actor(id));
    return {
      get fighting(): boolean {
        return transaction.fight !== null;
      },
      actors: () =>
        everyone().filter(({ id, hasBody }) => hasBody && isPresent(transaction.state, transaction.sender, id)),
      related: (actor, other, relation) => whole().related(actor, other, relation),
      distance: (from, to) => whole().distance(from, to),
      isWalledOff: (one, other) => whole().isWalledOff?.(one, other) ?? false,
    };
  }

  /** Asks who is inside an area. A player is asked only about their own, since others may involve hidden actors. */
  private askWhoIsInside({ actor, center, radius, inside }: Area): Actor[] {
    const { transaction, fight, board } = this;
    const { state, sender, isGm } = transaction;
    const isOwn = !isGm && find(state.actors, actor.id)?.seat === sender.id && isPresent(state, sender, center.id);
    const seat = isOwn || isGm ? sender.id : gmOf(state);
    // A player cannot pick those whom they do not see, so those are found from the map.
    const unseenAround = (moved?: Place): string[] => {
      const token = board.token(center.id);
      if (isGm || fight?.placed === false || !token.isPlaced) return [];
      return board
        .within(moved ?? token, radius, moved ? 0 : token.bulk)
        .filter((id) => !isPresent(state, sender, id) && (!fight || isFighting(transaction.fight, id)));
    };
    const ids = [...inside.map(({ id }) => id), ...(isOwn ? [] : unseenAround())];
    const asked = {
      seat,
      name: actor.name,
      purpose: "Area",
      radius,
      around: center.id,
      inside: ids,
      isFixed: center === actor,
    };
    const answer = transaction.replay.area({ kind: "area", ...asked });
    const caught = new Set([...answer.inside, ...(isOwn ? unseenAround(answer.at) : [])]);
    return [...caught].filter((id) => find(state.actors, id)).map((id) => this.actor(id));
  }
}
