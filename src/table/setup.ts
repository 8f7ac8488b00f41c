import type { Doc } from "../game/document/doc.ts";
import type { OptionValues } from "../game/load/game.ts";
import { atOnce } from "../game/load/in-steps.ts";
import type { Encounter as GameEncounter, Member } from "../game/model/encounter.ts";
import type { Game } from "../game/model/game.ts";
import type { TableEnv } from "./env.ts";
import { newPage } from "./pages/page.ts";
import type { GameMap, Group } from "./protocol/command.ts";
import type { Refusal } from "./protocol/messages.ts";
import { gameOf, problemsText, readRules } from "./rules/rules.ts";
import { newScene } from "./scenes/scene.ts";
import { missingSheets, sheetKindOf } from "./sheets/sheet-kinds.ts";
import { newRecord, newSeat, type PreparedEncounter, type TableState } from "./state/state.ts";
import { EMPTY_STASH } from "./treasure/treasure.ts";

export interface TableSetup {
  readonly name: string;
  readonly doc: Doc;
  readonly options: OptionValues;
  readonly gm: { readonly id: string; readonly name: string };
  /** The game's ready-made characters wait at the table for players to pick them up. */
  readonly adventure?: boolean;
}

export const FIRST_SCENE = "The first scene";
const MAP_MARGIN = 8;

export function firstState({ name, doc, options, gm, adventure }: TableSetup, env: TableEnv): TableState | Refusal {
  const read = atOnce(readRules(doc, options));
  if (!read.ok) return { reason: problemsText(read.problems) };
  const rules = read.value;
  const game = gameOf(rules);
  const scene = env.mint();
  const characters = (adventure ? game.characters : []).map(({ data }) =>
    newRecord(sheetKindOf(game, data) ? "sheet" : "character", data, scene),
  );
  const records = [...characters, ...missingSheets(game, characters, scene)];
  const story = game.encounters
    .map(({ label, text }) => `## ${label}\n\n${text}\n\n[[encounter: ${label}]]`)
    .join("\n\n");
  return {
    name,
    rules,
    allowsTypedDice: true,
    night: 1,
    pages: adventure && story !== "" ? { [env.mint()]: newPage("The adventure", story) } : {},
    showing: {},
    stash: EMPTY_STASH,
    shop: null,
    seats: { [gm.id]: newSeat(gm.name, "gm") },
    actors: Object.fromEntries(records.map((record) => [env.mint(), record])),
    scenes: { [scene]: newScene(FIRST_SCENE) },
    scene,
    viewing: {},
    fights: {},
    encounters: Object.fromEntries(game.encounters.map((encounter) => [env.mint(), prepared(encounter, game)])),
    piles: {},
    calls: {},
    pending: {},
    notices: {},
  };
}

/** The game's encounter without its ready-made characters, since the table brings its own party. */
export function prepared({ label, text, sides }: GameEncounter, game: Game): PreparedEncounter {
  const groupOf = (side: string, { data, count, hidden, at }: Member): Group => {
    const creature = game.creatures.find((it) => it.data === data)?.key;
    return { who: creature === undefined ? { data } : { creature }, side, count, hidden, ...(at && { place: at }) };
  };
  const groups = sides.flatMap(({ name, members }) =>
    members.filter(({ data }) => !game.characters.some((it) => it.data === data)).map((it) => groupOf(name, it)),
  );
  return { name: label, text, groups, map: mapAround(sides.flatMap(({ members }) => members)) };
}

function mapAround(members: readonly Member[]): GameMap | null {
  const places = members.flatMap(({ at }) => at ?? []);
  if (places.length === 0) return null;
  const reach = (axis: "x" | "y"): number => Math.ceil(Math.max(0, ...places.map((at) => at[axis]))) + MAP_MARGIN;
  return { width: reach("x"), height: reach("y"), square: 1, picture: null };
}
