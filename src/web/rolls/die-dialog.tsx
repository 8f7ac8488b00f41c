import "./rolls.css";
import { type ReactNode, useState } from "react";
import type { Question } from "../../table/state.ts";
import { useTable } from "../table/context.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { TextField } from "../ui/field.tsx";
import { shown, titled } from "../ui/format.ts";
import { useMedia } from "../ui/media.ts";

interface DieDialogProps {
  readonly pending: string;
  readonly question: Question & { kind: "die" };
  readonly faces: readonly number[];
  readonly onClose: () => void;
}

const MOST_BUTTONS = 20;

/** Asks for the face of one real die, and stays open for the next. */
export function DieDialog({ pending, question, faces, onClose }: DieDialogProps): ReactNode {
  const { send, isGm } = useTable();
  const { sides, fate, name, purpose } = question;
  const [text, setText] = useState("");
  const [error, setError] = useState<string>();
  const [busy, setBusy] = useState(false);
  const hasKeys = useMedia("(pointer: fine)");
  const offset = fate ? 2 : 0;
  const buttons = sides > MOST_BUTTONS ? [] : Array.from({ length: sides }, (_, index) => index + 1);

  // A second tap before the table replies would be taken for the next die.
  async function answer(face: number): Promise<void> {
    if (busy) return;
    setBusy(true);
    setText("");
    setError(undefined);
    await send({ type: "pending.dice", pending, face });
    setBusy(false);
  }

  function submit(): void {
    const face = Number(text) + offset;
    if (text.trim() !== "" && Number.isInteger(face) && face >= 1 && face <= sides) answer(face);
    else setError(`Type a whole number from ${shown(1 - offset)} to ${sides - offset}.`);
  }

  const actions = (
    <>
      {(isGm || faces.length === 0) && (
        <Button kind="quiet" onClick={() => send({ type: "pending.cancel", pending })}>
          Call it off
        </Button>
      )}
      <Button icon="die" onClick={() => send({ type: "pending.rest", pending })}>
        {faces.length > 0 ? "Roll the rest" : "Roll it for me"}
      </Button>
    </>
  );
  const title = `Roll ${faces.length > 0 ? "the next die: " : ""}a ${dieName(question)}`;
  return (
    <Dialog title={title} onClose={onClose} onSubmit={submit} actions={actions}>
      <p role="status">
        {name && <b>{name}: </b>}
        {titled(purpose)}
        {faces.length > 0 && <span className="muted"> · so far {faces.map((face) => face - offset).join(", ")}</span>}
      </p>
      {(hasKeys || buttons.length === 0) && (
        <div className="row bottom nowrap">
          <TextField
            label="What it shows"
            className="grow"
            inputMode={fate ? "text" : "numeric"}
            autoFocus
            value={text}
            onChange={setText}
            error={error}
          />
          <Button type="submit" kind="primary">
            Enter
          </Button>
        </div>
      )}
      <div className="rolls-faces">
        {buttons.map((face) => (
          <Button key={face} onClick={() => answer(face)}>
            {shown(face - offset)}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

export function dieName({ sides, fate }: { sides: number; fate: boolean }): string {
  return fate ? "Fate die" : `d${sides}`;
}
