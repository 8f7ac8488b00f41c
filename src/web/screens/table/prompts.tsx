import type { ReactNode } from "react";
import { Suspense } from "react";
import { Claims } from "../../panes/gm/claims.tsx";
import { Notices } from "../../panes/gm/notices.tsx";
import { useKnown, useTable } from "../../parts/context/table.ts";
import { YourTurn } from "../../parts/turn/your-turn.tsx";
import { IS_SITE } from "../../ui/browser/site.ts";
import { Boundary } from "../../ui/display/boundary.tsx";
import { Notice } from "../../ui/display/notice.tsx";
import { lazyPart } from "../../ui/overlays/lazy-part.ts";

const CallPrompt = lazyPart(() => import("../../parts/rolls/call-prompt.tsx"));
export const ShownPage = lazyPart(() => import("../../parts/pages/shown-page.tsx"));
const Homecoming = lazyPart(() => import("../../parts/travel/homecoming.tsx"), "gm");
const NewerRules = IS_SITE && lazyPart(() => import("../../panes/gm/newer-rules.tsx"), "nobody");
const PendingPrompt = lazyPart(() => import("../../parts/rolls/pending-prompt.tsx"));

/** What asks for this seat's attention, whichever pane is open. */
export function Prompts(): ReactNode {
  const { view } = useTable();
  return (
    <section className="table-prompts no-print" aria-label="Waiting for you">
      <LostTunnel />
      <Claims />
      <YourTurn />
      <Notices />
      {NewerRules && (
        <Suspense>
          <NewerRules />
        </Suspense>
      )}
      <Suspense>{view.showing && !view.gm && <ShownPage showing={view.showing} />}</Suspense>
      {Object.entries(view.travels).map(
        ([actor, { homecoming }]) =>
          homecoming && (
            <Boundary key={homecoming.id}>
              <Homecoming actor={actor} homecoming={homecoming} />
            </Boundary>
          ),
      )}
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

/** A quick tunnel never has the same address twice, so its players could wait for ever. */
function LostTunnel(): ReactNode {
  if (useKnown("link") !== "lost" || !location.hostname.endsWith(".trycloudflare.com")) return null;
  return (
    <Notice tone="warn">
      If this lasts, ask the GM for a new invite, and tap your name there. What you do here meanwhile will not follow
      you.
    </Notice>
  );
}
