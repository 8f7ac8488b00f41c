import type { FightData } from "../combat/fight-data.ts";
import type { Data } from "../game/document/data.ts";
import type { Word } from "../rules/notes/note.ts";
import type { TableEnv } from "./env.ts";
import { LIMITS } from "./limits.ts";
import { actorsIn } from "./log/log.ts";
import { untoldChanges } from "./log/untold-changes.ts";
import { type PendingProgress, Replay } from "./pending/replay.ts";
import type { Audience, Command, CommandOf, GameMap } from "./protocol/command.ts";
import type { Refusal } from "./protocol/messages.ts";
import { sceneOf } from "./scenes/party.ts";
import { isUnseen } from "./scenes/sighting.ts";
import type { History } from "./state/history.ts";
import type { JournalEntry, LogNote, NamedActor } from "./state/journal-entry.ts";
import { changesBetween, type Edit, type Path, patched, spliced } from "./state/patch.ts";
import { type ActorRecord, type ById, find, nameOf, type Seat, type TableState } from "./state/state.ts";
import type { TableCache } from "./state/table-cache.ts";

/** A table as it stands before a command. */
export interface Snapshot {
  readonly seq: number;
  readonly state: TableState;
  readonly history: History;
}

/** A snapshot, with the caches of the table that it is of. */
export interface LiveSnapshot extends Snapshot {
  readonly cache: TableCache;
}

export type Sender = Seat & { readonly id: string };

/** Nothing when it went well. A refusal may be just its reason. */
export type HandlerResult = Refusal | string | undefined;

export type Handlers<Type extends Command["type"]> = {
  readonly [Each in Type]: (transaction: Transaction, command: CommandOf<Each>) => HandlerResult;
};

/** One command's work in progress. It is thrown away if the command is refused. */
export class Transaction {
  state: TableState;
  readonly notes: LogNote[] = [];
  readonly created: string[] = [];
  readonly marks: {
    -readonly [Key in "audience" | "readers" | "cover" | "undoes" | "redoes" | "sequel" | "topic"]?: JournalEntry[Key];
  } = {};
  /** By actor, the changes to its sheet that the command's own sentences say in full. */
  readonly told = new Map<string, readonly Edit[]>();
  readonly replay: Replay;
  /** The labels of the inputs that the GM has hidden, when the command answers a call. */
  hiddenInputs: readonly string[] = [];
  /** The id of the scene that the command is about. */
  scene: string;

  constructor(
    readonly start: LiveSnapshot,
    readonly sender: Sender,
    readonly command: Command,
    readonly env: TableEnv,
    progress?: PendingProgress,
  ) {
    this.state = start.state;
    this.replay = new Replay(this, progress);
    const actor = "actor" in command ? find(start.state.actors, command.actor ?? "") : undefined;
    this.scene = ("scene" in command ? command.scene : undefined) ?? actor?.scene ?? sceneOf(start.state, sender.id);
  }

  get fight(): FightData | null {
    return find(this.state.fights, this.scene) ?? null;
  }

  get map(): GameMap | null {
    return find(this.state.scenes, this.scene)?.map ?? null;
  }

  get isGm(): boolean {
    return this.sender.role === "gm";
  }

  /** For an id that has already been checked. */
  record(id: string): ActorRecord {
    const record = find(this.state.actors, id);
    if (!record) throw new Error(`There is no actor ${id}.`);
    return record;
  }

  /** Without a value it deletes. */
  set(path: Path, value?: Data): void {
    this.state = patched(this.state, [value === undefined ? { path } : { path, value }]);
  }

  /** Sets each field that is given, and leaves the others. */
  assign(path: Path, fields: ById<Data | undefined>): void {
    for (const [key, value] of Object.entries(fields)) if (value !== undefined) this.set([...path, key], value);
  }

  /** Adds an item under a new id, which the sender is told. */
  create(list: "actors" | "calls" | "encounters" | "pages", item: Data): string {
    const id = this.replay.mint();
    this.set([list, id], item);
    this.created.push(id);
    return id;
  }

  say(...words: Word[]): void {
    this.notes.push({ kind: "event", words });
  }

  sayToGm(...words: Word[]): void {
    this.notes.push({ kind: "event", words, secret: true });
  }

  /** Says something of an actor's numbers, which only those who may know them read. */
  sayOf(actor: string, ...words: Word[]): void {
    if (this.record(actor).open) this.say({ actor }, ...words);
    else this.sayToGm({ actor }, ...words);
  }

  /** Marks sheet edits that a log sentence already describes, so that `entry` does not report them to the GM again. */
  markTold(actor: string, ...edits: Edit[]): void {
    this.told.set(actor, [...(this.told.get(actor) ?? []), ...edits]);
  }

  /** A notice takes the place of one with the same id, and of the oldest when there are too many. */
  notify(text: string, id: string = this.replay.mint()): void {
    const [oldest, ...others] = Object.keys(this.state.notices);
    if (oldest !== undefined && others.length + 1 >= LIMITS.kept) this.set(["notices", oldest]);
    this.set(["notices", id], { at: this.env.now, text });
  }

  /** A private roll is read by the sender, and by whoever plays one of those who roll. */
  address(audience: Audience | undefined, actors: readonly string[]): void {
    if (audience === undefined || audience === "public") return;
    this.marks.audience = audience;
    this.marks.readers = [this.sender.id, ...actors.flatMap((id) => this.record(id).seat ?? [])];
  }

  /** Tries something by the rules. If they refuse, the GM may have it tried again by force. */
  attempt(work: (force: boolean) => string | undefined): HandlerResult {
    const reason = work(false);
    if (reason === undefined || !this.isGm) return reason;
    if (!("anyway" in this.command && this.command.anyway)) return { reason, anyway: true };
    this.notes.push({ kind: "anyway", reason });
    return work(true);
  }

  entry(): JournalEntry {
    const { faces, typed } = this.replay;
    const notes = [...this.notes, ...untoldChanges(this)];
    return {
      seq: this.start.seq + 1,
      id: this.env.mint(),
      at: this.env.now,
      seat: this.sender.id,
      by: this.sender.name,
      notes,
      changes: changesBetween(this.start.state, this.state).map(spliced),
      cast: this.cast(notes),
      ...this.marks,
      ...(faces.length > 0 && { faces }),
      ...(typed && { typed }),
    };
  }

  /** Everyone that some notes or terms name. */
  cast(notes: readonly object[]): ById<NamedActor> {
    return Object.fromEntries(
      [...actorsIn(notes)].flatMap((id) => {
        const state = find(this.state.actors, id) ? this.state : this.start.state;
        const record = find(state.actors, id);
        return record ? [[id, { name: nameOf(record), hidden: isUnseen(state, id), open: record.open }]] : [];
      }),
    );
  }
}
