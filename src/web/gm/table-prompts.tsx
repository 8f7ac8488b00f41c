import "./gm.css";
import { lazy, type ReactNode } from "react";
import { useTable } from "../table/context.ts";
import { Boundary } from "../ui/boundary.tsx";
import { Notices } from "./notices.tsx";

const CallPrompt = lazy(() => import("./call-prompt.tsx"));
const PendingPrompt = lazy(() => import("./pending-prompt.tsx"));

/** The GM's notices, rolls that wait for an answer, and calls for a roll. */
export function TablePrompts(): ReactNode {
  const { view } = useTable();
  return (
    <>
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
    </>
  );
}
