import type { GameSummary, Home } from "../../../table/protocol/api.ts";
import type { SelectItem } from "../../ui/controls/choice.tsx";
import { hostKey } from "./keys.ts";
import { useRequest } from "./request.ts";

export function gamePath(id: string): string {
  return `/games/${encodeURIComponent(id)}`;
}

/** The games as choices. A draft or folder is labeled as one, since it may share a bundled game's name. */
export function gameChoices(games: readonly GameSummary[]): SelectItem[] {
  return games.map(({ id, name, source }) => ({
    value: id,
    label: source === "bundled" ? name : `${name} (${source})`,
  }));
}

/** Only the host may read the games, so for anyone else there are none. */
export function usePlayableGames(): readonly GameSummary[] {
  const key = hostKey();
  const [home] = useRequest<Home>(key && "/home", key);
  return home?.ok ? home.value.games.filter(({ problems }) => problems.length === 0) : [];
}
