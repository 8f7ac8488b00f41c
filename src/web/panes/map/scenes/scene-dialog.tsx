import { type ReactNode, useState } from "react";
import { lengthText } from "../../../../rules/steps/action.ts";
import { LIMITS } from "../../../../table/limits.ts";
import type { Command } from "../../../../table/protocol/command.ts";
import { useTable } from "../../../parts/context/table.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Radios, Switch } from "../../../ui/controls/choice.tsx";
import { NumberField, TextField } from "../../../ui/controls/field.tsx";
import { Dialog } from "../../../ui/overlays/dialog.tsx";

const FOG_CHOICES = [
  { value: "none", label: "No fog: players see the whole map" },
  { value: "hand", label: "Fog that you reveal by hand" },
  { value: "sight", label: "Fog that the party’s tokens see into, as far as the walls allow" },
] as const;

export function SceneDialog({ onClose }: { onClose: () => void }): ReactNode {
  const table = useTable();
  const { view, send } = table;
  const [first] = useState(() => {
    const { id, fog, range, isPicture } = view.scene;
    const { name = "", notes = "" } = view.gm?.scenes[id] ?? {};
    return { scene: id, name, notes, fog, range, isPicture };
  });
  const [draft, setDraft] = useState(first);
  const change = (fields: Partial<typeof draft>): void => setDraft((now) => ({ ...now, ...fields }));
  const finish = async (command: Command): Promise<unknown> => (await send(command)) && onClose();
  const actions = (
    <>
      <Button kind="quiet" onClick={() => finish({ type: "scene.remove", scene: draft.scene })}>
        Remove the scene
      </Button>
      <Button kind="primary" type="submit">
        Save
      </Button>
    </>
  );
  return (
    <Dialog
      title="This scene"
      onClose={onClose}
      onSubmit={() => finish({ type: "scene.set", ...draft, name: draft.name.trim() || first.name })}
      actions={actions}
    >
      <TextField label="Name" maxLength={LIMITS.name} value={draft.name} onChange={(name) => change({ name })} />
      <TextField
        label="Notes"
        hint="Only you see the name and the notes."
        rows={4}
        maxLength={LIMITS.sceneNotes}
        value={draft.notes}
        onChange={(notes) => change({ notes })}
      />
      <Radios label="Fog" value={draft.fog} choices={FOG_CHOICES} onChange={(fog) => change({ fog })} />
      {draft.fog === "sight" && (
        <NumberField
          label={draft.range === null ? "They see any distance" : `They see ${lengthText(table, draft.range)}`}
          placeholder="Any"
          min={1}
          value={draft.range ?? undefined}
          onChange={(range) => change({ range })}
          onClear={() => change({ range: null })}
        />
      )}
      <Switch
        label="Just a picture, with no grid or tokens"
        checked={draft.isPicture}
        onChange={(isPicture) => change({ isPicture })}
      />
    </Dialog>
  );
}
