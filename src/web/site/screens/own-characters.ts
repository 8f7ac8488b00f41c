import { META } from "../../../authoring/site/publication.ts";
import type { Traveler } from "../../../table/sheets/travel/luggage.ts";
import { hostKey } from "../../parts/connection/keys.ts";
import type { HttpResult } from "../../parts/connection/request.ts";
import { request } from "../../parts/connection/request.ts";
import { useGame } from "../../parts/connection/use-game.ts";
import { useAccent } from "../../ui/browser/accent.ts";
import { currentPath, navigate } from "../../ui/browser/address.ts";
import { siteMeta } from "../../ui/browser/site.ts";
import { toast } from "../../ui/overlays/toast.tsx";
import { OWN_TABLE } from "../own-table.ts";

/** The published game. There is no `detail` while it loads. */
export function usePublishedGame(): ReturnType<typeof useGame> {
  const published = useGame(siteMeta(META.game));
  useAccent(published.game?.accent);
  return published;
}

export function sheetPath(actor: string): string {
  return `/table/${OWN_TABLE.id}/${actor}`;
}

export function keepOwn(traveler: Traveler): Promise<HttpResult<{ actor: string }>> {
  return request("/characters", hostKey(), { body: traveler });
}

/** Keeps a character and goes to its sheet, or says why it could not be kept. */
export async function openOwn(traveler: Traveler): Promise<boolean> {
  const answer = await keepOwn(traveler);
  if (answer.ok) navigate(sheetPath(answer.value.actor), { replace: currentPath() !== "/" });
  else toast(answer.error, { tone: "bad" });
  return answer.ok;
}
