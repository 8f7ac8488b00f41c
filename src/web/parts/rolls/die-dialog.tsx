import { labelOf } from "../../../game/model/about.ts";
import { shown } from "../../../rulebook/format.ts";
import "./rolls.css";
import { type ReactNode, useState } from "react";
import type { DieKind, Question } from "../../../table/state/state.ts";
import type { PendingView } from "../../../table/visibility/view.ts";
import { useMedia } from "../../ui/browser/media.ts";
import { Button } from "../../ui/controls/button.tsx";
import { TextField } from "../../ui/controls/field.tsx";
import { Dialog } from "../../ui/overlays/dialog.tsx";
import { useTable } from "../context/table.ts";

interface PendingProps {
  readonly id: string;
  readonly pending: PendingView;
}

const MOST_BUTTONS = 20;

/** Asks for the face of one real die, and stays open for the next. */
export function DieDialog(
  props: PendingProps & { question: Question & { kind: "die" }; onClose: () => void },
): ReactNode {
  const { id, pending, question, onClose } = props;
  const { send } = useTable();
  const { faces, mayCancel } = pending;
  const actions = (
    <>
      {mayCancel && (
        <Button kind="quiet" onClick={() => send({ type: "pending.cancel", pending: id })}>
          Call it off
        </Button>
      )}
      <CorrectButton id={id} pending={pending} />
      <Button icon="die" onClick={() => send({ type: "pending.rest", pending: id })}>
        {faces.length > 0 ? "Roll the rest" : "Roll it for me"}
      </Button>
    </>
  );
  return (
    <FaceDialog
      title={`Roll ${faces.length > 0 ? "the next die: " : ""}a ${dieName(question)}`}
      die={question}
      actions={actions}
      onFace={(face) => send({ type: "pending.dice", pending: id, face })}
      onClose={onClose}
    >
      {question.name && <b>{question.name}: </b>}
      {labelOf(question.purpose)}
      {faces.length > 0 && (
        <span className="muted"> · typed so far {faces.map((face) => faceText(question, face)).join(", ")}</span>
      )}
    </FaceDialog>
  );
}

/** Lets a seat put right the last face that it typed. */
export function CorrectButton({ id, pending, small }: PendingProps & { small?: boolean }): ReactNode {
  const { send } = useTable();
  const [open, setOpen] = useState(false);
  const [die, last] = [pending.lastDie, pending.faces.at(-1)];
  if (!die || last === undefined) return null;
  const close = (): void => setOpen(false);
  return (
    <>
      <Button small={small} kind="quiet" onClick={() => setOpen(true)}>
        Correct the {faceText(die, last)}
      </Button>
      {open && (
        <FaceDialog
          title={`Correct the last ${dieName(die)}`}
          die={die}
          onFace={async (face) => (await send({ type: "pending.correct", pending: id, face })) && close()}
          onClose={close}
        >
          You typed {faceText(die, last)}. The GM’s log will have both.
        </FaceDialog>
      )}
    </>
  );
}

interface FaceDialogProps {
  readonly title: string;
  readonly die: DieKind;
  readonly actions?: ReactNode;
  readonly onFace: (face: number) => Promise<unknown>;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

function FaceDialog({ title, die, actions, onFace, onClose, children }: FaceDialogProps): ReactNode {
  const { sides, fate } = die;
  const [text, setText] = useState("");
  const [error, setError] = useState<string>();
  const [busy, setBusy] = useState(false);
  const hasKeys = useMedia("(pointer: fine)");
  const buttons = sides > MOST_BUTTONS ? [] : Array.from({ length: sides }, (_, index) => index + 1);

  // A second tap before the table replies would be taken for the next die.
  async function answer(face: number): Promise<void> {
    if (busy) return;
    setBusy(true);
    setText("");
    setError(undefined);
    await onFace(face);
    setBusy(false);
  }

  function submit(): void {
    const face = Number(text) + offsetOf(die);
    if (text.trim() !== "" && Number.isInteger(face) && face >= 1 && face <= sides) answer(face);
    else setError(`Type a whole number from ${faceText(die, 1)} to ${faceText(die, sides)}.`);
  }

  return (
    <Dialog title={title} onClose={onClose} onSubmit={submit} actions={actions}>
      <p role="status">{children}</p>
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
            {faceText(die, face)}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

export function dieName({ sides, fate }: DieKind): string {
  return fate ? "Fate die" : `d${sides}`;
}

/** The table counts a Fate die's faces from 1. */
function offsetOf({ fate }: DieKind): number {
  return fate ? 2 : 0;
}

function faceText(die: DieKind, face: number): string {
  return shown(face - offsetOf(die));
}
