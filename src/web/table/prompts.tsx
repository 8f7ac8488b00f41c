import type { ReactNode } from "react";
import { YourTurn } from "../fight/your-turn.tsx";
import { TablePrompts } from "../gm/table-prompts.tsx";
import { Claims } from "./claims.tsx";

/** What asks for this seat's attention, whichever pane is open. */
export function Prompts(): ReactNode {
  return (
    <section className="table-prompts no-print" aria-label="Waiting for you">
      <Claims />
      <YourTurn />
      <TablePrompts />
    </section>
  );
}
