import { useMemo } from "react";
import { buildGame } from "../../../game/load/game.ts";
import type { Game } from "../../../game/model/game.ts";
import type { GameDetail } from "../../../table/protocol/api.ts";
import { gamePath } from "./games.ts";
import { hostKey } from "./keys.ts";
import { type HttpResult, useRequest } from "./request.ts";

/** One of the host's games. There is no `detail` while it loads, and no `game` if it has problems. */
export function useGame(id: string): { detail: HttpResult<GameDetail> | undefined; game: Game | undefined } {
  const [detail] = useRequest<GameDetail>(gamePath(id), hostKey());
  const built = useMemo(() => (detail?.ok && detail.value.doc ? buildGame(detail.value.doc) : undefined), [detail]);
  return { detail, game: built?.ok ? built.value : undefined };
}
