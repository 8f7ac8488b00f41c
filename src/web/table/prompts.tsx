import type { ReactNode } from "react";
import { YourTurn } from "../fight/your-turn.tsx";
import { Notices } from "../gm/notices.tsx";
import { Boundary } from "../ui/boundary.tsx";
import { lazyPart } from "../ui/lazy-part.ts";
import { Claims } from "./claims.tsx";
import { useTable } from "./context.ts";

const CallPrompt = lazyPart(() => import("../rolls/call-prompt.tsx"));
const PendingPrompt = lazyPart(() => import("../rolls/pending-prompt.tsx"));

/** What asks for this seat's attention, whichever pane is open. */
export function Prompts(): ReactNode {
  const { view } = useTable();
  return (
    <section className="table-prompts no-print" aria-label="Waiting for you">
      <Claims />
      <YourTurn />
      <Notices />
      {Object.entries(view.pending).map(([id, pending]) => (
        <Boundary key={id}>
          <PendingPrompt id={id} pending={pending} />
        </Boundary>
      ))}
      {Object.entries(view.calls).map(([id, call]) => (
        <Boundary key={id}>
          <CallPrompt id={id} call={call} />
        </Boundary>
      ))}
    </section>
  );
}
