import type { ReactNode } from "react";
import { Button } from "../../ui/controls/button.tsx";
import { Switch } from "../../ui/controls/choice.tsx";
import { Notice } from "../../ui/display/notice.tsx";
import { Dialog } from "../../ui/overlays/dialog.tsx";
import { useTable } from "../context/table.ts";

/** Which of this seat's rolls ask for typed faces, and which reactions no longer ask at all. */
export default function RealDice({ onClose }: { onClose: () => void }): ReactNode {
  const { view, isGm, send } = useTable();
  const disabled = !view.allowsTypedDice;
  return (
    <Dialog title="Real dice" onClose={onClose}>
      {disabled && <Notice tone="warn">Typed dice are turned off in this table’s settings.</Notice>}
      <Switch
        label="I roll my own dice"
        hint="The table asks for each face. You can always have it roll the rest."
        checked={view.me.typesDice}
        disabled={disabled}
        onChange={(typesDice) => send({ type: "seat.set", typesDice })}
      />
      <Switch
        label={isGm ? "I roll creatures’ defenses and initiative too" : "I roll my defenses too"}
        hint="Whoever sets off such a roll waits until you have typed it in."
        checked={view.me.typesDefenses}
        disabled={disabled}
        onChange={(typesDefenses) => send({ type: "seat.set", typesDefenses })}
      />
      {Object.entries(view.me.habits ?? {}).map(([reaction, always]) => (
        <div key={reaction} className="row spread">
          <p>
            {reaction}: <b>{always ? "always" : "never"}</b>
          </p>
          <Button small onClick={() => send({ type: "seat.habit", reaction, always: null })}>
            Ask me again
          </Button>
        </div>
      ))}
    </Dialog>
  );
}
