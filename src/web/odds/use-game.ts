import { useEffect, useState } from "react";
import type { GameDetail, GameSummary, Home } from "../../table/api.ts";
import { hostKey } from "../connection/keys.ts";
import { request } from "../connection/request.ts";

/** The games whose dice can be used. Only the host may read them, so for anyone else there are none. */
export function useGames(): readonly GameSummary[] {
  const home = useHostRequest<Home>("/home");
  return home?.value?.games.filter(({ problems }) => problems.length === 0) ?? [];
}

/** `undefined` while it loads. The value is missing when there is no game to be had. */
export function useGame(id: string): { value?: GameDetail } | undefined {
  return useHostRequest<GameDetail>(id === "" ? undefined : `/games/${encodeURIComponent(id)}`);
}

const NONE = {};

function useHostRequest<T>(path: string | undefined): { value?: T } | undefined {
  const [got, setGot] = useState<{ path: string; value?: T }>();
  const key = hostKey();
  useEffect(() => {
    if (path === undefined || key === undefined) return;
    let wanted = true;
    request<T>(path, key).then((answer) => wanted && setGot(answer.ok ? { path, value: answer.value } : { path }));
    return () => {
      wanted = false;
    };
  }, [path, key]);
  if (path === undefined || key === undefined) return NONE;
  return got?.path === path ? got : undefined;
}
