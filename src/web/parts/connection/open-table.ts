import { useState } from "react";
import type { NewTable, TableSummary } from "../../../table/protocol/api.ts";
import { navigate } from "../../ui/browser/address.ts";
import { hostKey } from "./keys.ts";
import { attempt } from "./request.ts";

/** Makes a table and goes to it. While that is under way, a second press makes no second table. */
export function useOpenTable(): (table: NewTable) => Promise<void> {
  const [busy, setBusy] = useState(false);
  return async (body) => {
    if (busy) return;
    setBusy(true);
    const answer = await attempt<TableSummary>("/tables", hostKey(), { body });
    setBusy(false);
    if (answer.ok) navigate(`/table/${answer.value.id}${body.adventure ? "#journal" : ""}`);
  };
}
