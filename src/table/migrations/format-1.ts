// Format 1 had one `map` and one `fight`, kept each combatant's place in the fight as well as on its token, and stored
// a whole copy of the game for each change to it. Where a fight and a token disagree, the token is what people saw.

import type { FightData } from "../../combat/fight-data.ts";
import type { Data, DataMap } from "../../game/document/data.ts";
import { isMap } from "../../game/document/data.ts";
import { newPage } from "../pages/page.ts";
import type { GameMap } from "../protocol/command.ts";
import { newScene } from "../scenes/scene.ts";
import { FIRST_SCENE } from "../setup.ts";
import type { UndoRecord } from "../state/history.ts";
import type { JournalEntry } from "../state/journal-entry.ts";
import type { Change, Path } from "../state/patch.ts";
import { spliced } from "../state/patch.ts";
import type { TableState } from "../state/state.ts";
import type { Snapshot } from "../transaction.ts";
import { EMPTY_STASH } from "../treasure/treasure.ts";

const SCENE = "first";
/** The page that the GM's one box of notes becomes. */
const NOTES = "notes";

export function snapshotFromFormat1({ seq, state, history }: Snapshot): Snapshot {
  const { map, fight, actors, gmNotes, ...rest } = state as TableState & {
    map: GameMap | null;
    fight: DataMap | null;
    gmNotes: string;
  };
  const upgraded = (steps: readonly UndoRecord[]): UndoRecord[] =>
    steps.map((step) => ({ ...step, changes: step.changes.flatMap(changeFromFormat1) }));
  return {
    seq,
    state: {
      ...rest,
      actors: Object.fromEntries(Object.entries(actors).map(([id, actor]) => [id, { ...actor, scene: SCENE }])),
      scenes: { [SCENE]: newScene(FIRST_SCENE, map) },
      scene: SCENE,
      viewing: {},
      piles: {},
      pages: { [NOTES]: newPage("Notes", gmNotes) },
      showing: {},
      stash: EMPTY_STASH,
      shop: null,
      fights: fight ? { [SCENE]: withoutPlaces(fight, ["fight"]) as FightData } : {},
    },
    history: { done: upgraded(history.done), undone: upgraded(history.undone) },
  };
}

export function entryFromFormat1(entry: JournalEntry): JournalEntry {
  return { ...entry, changes: entry.changes.flatMap(changeFromFormat1) };
}

function changeFromFormat1(change: Change): Change[] {
  const { path } = change;
  const [top, ...rest] = path;
  const converted = (to: Path, convert: (data: Data) => Data | undefined): Change[] => {
    const [before, value] = [change.before, change.value].map((data) => (data === undefined ? data : convert(data)));
    return [{ path: to, ...(before !== undefined && { before }), ...(value !== undefined && { value }) }];
  };
  if (top === "gmNotes") return [spliced({ ...change, path: ["pages", NOTES, "text"] })];
  if (top === "map") return [{ ...change, path: ["scenes", SCENE, ...path] }];
  if (top === "actors" && path.length === 2) return converted(path, (actor) => ({ ...Object(actor), scene: SCENE }));
  if (top !== "fight") return [spliced(change)];
  if (isPlace(path)) return [];
  const isWhole = rest.length === 0;
  return converted(["fights", SCENE, ...rest], (data) =>
    isWhole && data === null ? undefined : withoutPlaces(data, path),
  );
}

/** Whether a path leads to a combatant's `x` or `y`. */
function isPlace([, part, , key]: Path): boolean {
  return part === "combatants" && (key === "x" || key === "y");
}

function withoutPlaces(data: Data, path: Path): Data {
  if (!isMap(data)) return data;
  const kept = Object.entries(data).filter(([key]) => !isPlace([...path, key]));
  return Object.fromEntries(kept.map(([key, part = null]) => [key, withoutPlaces(part, [...path, key])]));
}
