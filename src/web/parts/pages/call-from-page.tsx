import type { ReactNode } from "react";
import { useState } from "react";
import { readCall } from "../../../table/pages/call.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Dialog } from "../../ui/overlays/dialog.tsx";
import { PickActors, useParty } from "../actors/pick-actors.tsx";
import { useTable } from "../context/table.ts";

interface CallFromPageProps {
  readonly asked: string;
  readonly success: string;
  readonly failure: string;
  readonly onClose: () => void;
}

/** The page has said what is rolled and what is at stake, which leaves the GM only to say who rolls. */
export default function CallFromPage({ asked, success, failure, onClose }: CallFromPageProps): ReactNode {
  const { game, send } = useTable();
  const { characters, played } = useParty();
  const [actors, setActors] = useState<readonly string[]>(played);
  const call = readCall(game, asked);
  if (typeof call === "string") {
    return (
      <Dialog title="That call cannot be read" onClose={onClose}>
        <p>{call}</p>
      </Dialog>
    );
  }
  const submit = async (): Promise<unknown> =>
    (await send({ type: "call", ...call, actors, success, failure })) && onClose();
  const actions = (
    <Button type="submit" kind="primary" disabled={actors.length === 0} data-autofocus>
      Call for the roll
    </Button>
  );
  return (
    <Dialog title={`Call for ${asked}`} onClose={onClose} onSubmit={submit} unsaved={false} actions={actions}>
      <PickActors label="Who rolls" among={characters} picked={actors} onChange={setActors} />
    </Dialog>
  );
}
