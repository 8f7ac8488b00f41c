import type { Place } from "../../board/place.ts";
import type { FightData } from "../../combat/fight-data.ts";
import type { DataMap } from "../../game/document/data.ts";
import type { Page, Showing } from "../pages/page.ts";
import type { Audience, Command, GameMap, Group } from "../protocol/command.ts";
import type { Scene } from "../scenes/scene.ts";
import type { Homecoming, Travel } from "../sheets/travel/passport.ts";
import type { Shop, Stash } from "../treasure/treasure.ts";

export type ById<Item> = { readonly [id: string]: Item };

/** All that a table stores, as one JSON document. It is never changed in place, so unchanged parts keep their identity. */
export type TableState = {
  readonly name: string;
  readonly rules: Rules;
  readonly allowsTypedDice: boolean;
  readonly night: number;
  readonly pages: ById<Page>;
  /** The page that was last put on each seat's screen, or on everyone's. */
  readonly showing: ById<Showing>;
  readonly stash: Stash;
  readonly shop: Shop | null;
  readonly seats: ById<Seat>;
  readonly actors: ById<ActorRecord>;
  readonly scenes: ById<Scene>;
  /** The id of the scene that is on the table: the shared screen shows it, and new characters arrive in it. */
  readonly scene: string;
  /** By seat, the scene that it last chose to look at. */
  readonly viewing: ById<string>;
  /** By the id of the scene that each is in. */
  readonly fights: ById<FightData>;
  readonly encounters: ById<PreparedEncounter>;
  /** By deck or random table, the cards or rows that are out. */
  readonly piles: ById<readonly string[]>;
  readonly calls: ById<Call>;
  readonly pending: ById<Pending>;
  readonly notices: ById<Notice>;
};

/** The table's own copy of its game. `doc` is a `Doc` as JSON text, so that it is compared and replaced whole. */
export type Rules = { readonly doc: string; readonly options: { readonly [name: string]: string } };

export type Role = "gm" | "player" | "tv";

export type Seat = {
  readonly name: string;
  readonly role: Role;
  /** It rolls real dice for what it does. */
  readonly typesDice: boolean;
  /** It also rolls real dice for what others make it roll. */
  readonly typesDefenses: boolean;
  /** Its standing answers, by the name of a reaction: always or never. */
  readonly habits?: ById<boolean>;
};

export type ActorRecord = {
  /** A `sheet` is one of the game's other kinds, such as a crew or a ship. */
  readonly kind: "character" | "creature" | "sheet";
  /** Who plays it. Without a seat the GM does, and a character is free to be picked up. */
  readonly seat: string | null;
  /** Only the GM knows that it exists. */
  readonly hidden: boolean;
  /** It was added out of the party's sight, and has not been seen since. */
  readonly unmet?: true;
  /** Players may see its numbers. */
  readonly open: boolean;
  /** The base name of a numbered creature, such as "Wolf" for "Wolf 2". */
  readonly stock: string | null;
  /** Its token's width, in the game's unit. */
  readonly size: number;
  /** A picture's id. */
  readonly portrait: string | null;
  /** The scene that it is in, and where its token stands on that scene's map. */
  readonly scene: string;
  readonly place: Place | null;
  readonly data: DataMap;
  /** The page of the person that it is, which keeps its numbers once it leaves the table. */
  readonly person?: string;
  /** It has come from another table, or been there and back. */
  readonly travel?: Travel;
  readonly homecoming?: Homecoming;
  /** The GM lets what was saved be changed in the builder, until it is next saved. */
  readonly reopened?: true;
  /** The ids of the builder's latest drafts that were saved to it, so that none is saved twice. */
  readonly drafts?: readonly string[];
};

/** A fight prepared in advance, which only the GM sees. */
export type PreparedEncounter = {
  readonly name: string;
  readonly text: string;
  readonly groups: readonly Group[];
  readonly map: GameMap | null;
};

/** The GM's call for a roll, open until each character asked has rolled. */
export type Call = {
  readonly waiting: ById<true>;
  readonly check: string;
  readonly inputs: DataMap;
  /** The inputs that only the GM sees. */
  readonly hidden: readonly string[];
  /** Other inputs that the GM would accept in place of some, such as another skill. */
  readonly accepts: readonly DataMap[];
  readonly unskilled: boolean;
  readonly opponent: { readonly actor: string; readonly inputs: DataMap } | null;
  readonly success: string;
  readonly failure: string;
  readonly audience: Audience;
};

/** A command that lacks a face or a choice. It has changed nothing, and replays from its answers. */
export type Pending = {
  /** Who gave the command. */
  readonly seat: string;
  readonly command: Command;
  readonly answers: readonly Answer[];
  /** The ids that it has made up, which have to be the same on each replay. */
  readonly minted: readonly string[];
  /** The seats that have asked the table to roll their remaining dice. */
  readonly rolling: readonly string[];
  readonly question: Question;
};

export type Answer = DieAnswer | ChoiceAnswer | AreaAnswer;

/** `at` is where its circle was put, if it was moved. */
export type AreaAnswer = { readonly inside: readonly string[]; readonly at?: Place };

/** `key` says where it was asked. */
export type ChoiceAnswer = { readonly key: string; readonly chosen: readonly string[] };

export type DieAnswer = {
  readonly sides: number;
  readonly face: number;
  readonly roller: string | null;
  readonly typedBy: string | null;
  readonly fate?: true;
  /** The face that was typed first, if it has been corrected. */
  readonly was?: number;
};

export type DieKind = { readonly sides: number; readonly fate: boolean };

/** `seat` is who is asked, `name` is who rolls or makes the area, and `inside` is the suggested answer. */
export type Question = { readonly seat: string; readonly name: string; readonly purpose: string } & (
  | ({ readonly kind: "die" } & DieKind)
  | ChoiceQuestion
  | {
      readonly kind: "area";
      readonly radius: number;
      readonly around: string;
      readonly inside: readonly string[];
      /** It is around whoever makes it, and cannot be put elsewhere. */
      readonly isFixed?: boolean;
    }
);

/** A `ChoiceRequest` as the seat that is asked may see it. Its `purpose` is the question. */
export type ChoiceQuestion = {
  readonly kind: "choice";
  readonly key: string;
  readonly options: readonly ChoiceOption[];
  readonly pick: number;
  readonly byDefault: readonly string[];
  /** A `DiceSoFar`. */
  readonly dice?: DataMap;
  /** The `notes` and `names` of the finished roll that led to it. */
  readonly after?: DataMap;
  readonly reaction?: string;
};

export type ChoiceOption = {
  readonly id: string;
  readonly label: string;
  readonly text?: string;
  readonly cost?: string;
  readonly amount?: number;
  readonly faces?: readonly number[];
  readonly chance?: number;
};

/** Something that the rules tell the GM. It stays until it is dismissed. That of a turn which passed unseen has its actor's id. */
export type Notice = { readonly at: number; readonly text: string };

/** Reads only own keys, so that `constructor` is just an id that nothing has. */
export function find<Item>(items: ById<Item>, id: string): Item | undefined {
  return Object.hasOwn(items, id) ? items[id] : undefined;
}

export function nameOf({ data }: ActorRecord): string {
  return typeof data.name === "string" && data.name.trim() !== "" ? data.name : "Unnamed";
}

/** Whether a player may act for an actor. Any of them may for a sheet that belongs to nobody and is no secret. */
export function isPlayedBy({ kind, seat, open }: Pick<ActorRecord, "kind" | "seat" | "open">, player: string): boolean {
  return seat === player || (kind === "sheet" && seat === null && open);
}

export function gmOf({ seats }: TableState): string {
  const id = Object.keys(seats).find((it) => seats[it]?.role === "gm");
  if (id === undefined) throw new Error("A table always has a GM.");
  return id;
}

export function newSeat(name: string, role: Role): Seat {
  return { name, role, typesDice: false, typesDefenses: false };
}

export function newRecord(kind: ActorRecord["kind"], data: DataMap, scene: string): ActorRecord {
  const open = kind !== "creature";
  return { kind, seat: null, hidden: false, open, stock: null, size: 1, portrait: null, scene, place: null, data };
}
