import { type ReactNode, useState } from "react";
import { lengthText } from "../../../rules/steps/action.ts";
import { pickFile } from "../../ui/browser/files.ts";
import { Button } from "../../ui/controls/button.tsx";
import { NumberField } from "../../ui/controls/field.tsx";
import { Notice } from "../../ui/display/notice.tsx";
import { Dialog } from "../../ui/overlays/dialog.tsx";
import { PICTURE_TYPES, uploadPicture } from "../canvas/picture.ts";
import { Face } from "../canvas/token.tsx";
import { useTable } from "../context/table.ts";
import type { ActorDialogProps } from "./actor-dialogs.tsx";
import "../canvas/map.css";

/** A token's portrait, and for the GM its size. */
export function TokenDialog({ actor: { id }, onClose }: ActorDialogProps): ReactNode {
  const table = useTable();
  const { view, isGm, send } = table;
  const [refusal, setRefusal] = useState<string>();
  const seen = view.actors[id];
  if (!seen) return null;

  async function upload(file: File): Promise<void> {
    const loaded = await uploadPicture(table, file);
    setRefusal(typeof loaded === "string" ? loaded : undefined);
    if (typeof loaded !== "string") send({ type: "actor.token", actor: id, portrait: loaded.id });
  }

  return (
    <Dialog title={`${seen.name}’s token`} onClose={onClose} actions={<Button onClick={onClose}>Done</Button>}>
      <div className="row">
        <span className="map-portrait fight-side-0">
          <Face name={seen.name} portrait={seen.portrait} />
        </span>
        <Button icon="upload" onClick={() => pickFile(PICTURE_TYPES, upload)}>
          Choose a portrait
        </Button>
        {seen.portrait && (
          <Button kind="quiet" onClick={() => send({ type: "actor.token", actor: id, portrait: null })}>
            Use initials
          </Button>
        )}
      </div>
      {refusal && <Notice tone="bad">{refusal}</Notice>}
      {isGm && (
        <NumberField
          label="Size"
          hint={`${lengthText(table, seen.size)} across`}
          min={0.5}
          max={100}
          value={seen.size}
          onCommit={(size) => send({ type: "actor.token", actor: id, size })}
        />
      )}
    </Dialog>
  );
}
