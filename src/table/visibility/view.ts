import type { Place } from "../../board/place.ts";
import type { FightData } from "../../combat/fight-data.ts";
import type { DataMap } from "../../game/document/data.ts";
import type { Showing } from "../pages/page.ts";
import type { GameMap } from "../protocol/command.ts";
import type {
  ActorRecord,
  ById,
  Call,
  DieKind,
  Notice,
  PreparedEncounter,
  Question,
  Role,
  Rules,
  Seat,
  TableState,
} from "../state/state.ts";
import type { Shop, Stash } from "../treasure/treasure.ts";
import type { SceneSummary, SceneView, Sighted } from "./scene-view.ts";
import type { TravelView } from "./travel-view.ts";

/** All that one seat may know of a table. */
export type View = {
  readonly name: string;
  readonly me: Seat & { readonly id: string };
  /** Only the GM's has the game's characters, creatures, encounters and examples. */
  readonly rules: Rules;
  readonly allowsTypedDice: boolean;
  readonly night: number;
  readonly seats: ById<{ readonly name: string; readonly role: Role }>;
  readonly actors: ById<ActorView>;
  /** A player's lacks the hidden, and has a `score` of 0 for anyone whose numbers are secret. */
  readonly fight: FightData | null;
  readonly map: GameMap | null;
  readonly scene: SceneView;
  /** A player's has only the calls on their characters, without the values of hidden inputs. */
  readonly calls: ById<Call>;
  /** The questions for this seat and those that hold up its commands. The GM has all. */
  readonly pending: ById<PendingView>;
  /** The page that was last put on this seat's screen. The pages themselves are asked for one by one. */
  readonly showing: Showing | null;
  readonly travels: ById<TravelView>;
  readonly stash: Stash;
  readonly shop: Shop | null;
  /** In words, what `undo` and `redo` would do. Only the GM has them. */
  readonly undo: string | null;
  readonly redo: string | null;
  readonly gm: GmView | null;
};

export type ActorView = {
  readonly kind: ActorRecord["kind"];
  readonly name: string;
  readonly seat: string | null;
  readonly hidden: boolean;
  readonly open: boolean;
  readonly size: number;
  readonly portrait: string | null;
  readonly place: Place | null;
  /** What anyone can tell by looking. */
  readonly condition: "unhurt" | "hurt" | "out";
  readonly effects: readonly string[];
  /** `null` when its numbers are secret. */
  readonly data: DataMap | null;
} & Pick<Sighted, "reopened" | "drafts" | "away" | "unseen">;

export type PendingView = {
  /** Who gave the command, and who is asked. */
  readonly seat: string;
  readonly asked: string;
  /** `null` when it is put to someone else. */
  readonly question: Question | null;
  /** The faces that this seat has typed for it so far. */
  readonly faces: readonly number[];
  /** The die that showed the last of those faces, which the seat may still correct. */
  readonly lastDie: DieKind | null;
  readonly mayCancel: boolean;
  /** The call for a roll that it answers, and for whom. */
  readonly answering?: { readonly call: string; readonly actor: string };
};

export type GmView = {
  readonly encounters: ById<PreparedEncounter>;
  readonly scenes: ById<SceneSummary>;
  readonly notices: ById<Notice>;
  readonly piles: TableState["piles"];
  /** The lines of the log that changed something, and are recent enough to be undone. */
  readonly undoable: ById<true>;
};
