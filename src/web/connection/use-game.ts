import { useMemo } from "react";
import { buildGame, type Game } from "../../game/game.ts";
import type { GameDetail } from "../../table/api.ts";
import { gamePath } from "./games.ts";
import { hostKey } from "./keys.ts";
import { type Answer, useRequest } from "./request.ts";

/** One of the host's games. There is no `detail` while it loads, and no `game` if it has problems. */
export function useGame(id: string): { detail: Answer<GameDetail> | undefined; game: Game | undefined } {
  const [detail] = useRequest<GameDetail>(gamePath(id), hostKey());
  const built = useMemo(() => (detail?.ok && detail.value.doc ? buildGame(detail.value.doc) : undefined), [detail]);
  return { detail, game: built?.ok ? built.value : undefined };
}
