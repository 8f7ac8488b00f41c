import { useEffect, useState } from "react";
import type { PageSummary, PageView } from "../../../table/pages/reading.ts";
import type { HttpResult } from "../connection/request.ts";
import { request } from "../connection/request.ts";
import { useKnown, useTable } from "../context/table.ts";

/** Asks a route of the journal, and again whenever a page changes. The last answer stays through a break in the link. */
function useJournalRoute<Answer>(route: string | undefined): HttpResult<Answer> | undefined {
  const { id, key } = useTable();
  const edition = useKnown("pagesEdition");
  const [got, setGot] = useState<{ route: string; answer: HttpResult<Answer> }>();
  useEffect(() => {
    if (route === undefined) return;
    let wanted = true;
    request<Answer>(`/tables/${id}/pages${route}`, key).then((answer) => {
      const isPassing = !answer.ok && answer.status !== 404;
      if (wanted) setGot((last) => (isPassing && last?.route === route ? last : { route, answer }));
    });
    return () => {
      wanted = false;
    };
  }, [id, key, route, edition]);
  const isSameKind = got?.route === route || (got?.route.startsWith("?") && route?.startsWith("?"));
  return isSameKind ? got?.answer : undefined;
}

export function usePage(page: string): HttpResult<PageView> | undefined {
  return useJournalRoute(`/${encodeURIComponent(page)}`);
}

/** Every page that this seat may read, or those that a search finds. The last search shows until the next comes. */
export function usePages(query = ""): HttpResult<PageSummary[]> | undefined {
  return useJournalRoute(`?q=${encodeURIComponent(query.trim())}`);
}
