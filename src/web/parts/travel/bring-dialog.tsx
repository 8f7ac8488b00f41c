import type { ReactNode } from "react";
import { useState } from "react";
import type { Game } from "../../../game/model/game.ts";
import type { Traveler } from "../../../table/sheets/travel/luggage.ts";
import { unpackFile, unpackLink } from "../../../table/sheets/travel/luggage.ts";
import { pickFile } from "../../ui/browser/files.ts";
import { pickedText } from "../../ui/browser/picked-text.ts";
import { Button } from "../../ui/controls/button.tsx";
import { TextField } from "../../ui/controls/field.tsx";
import { Notice } from "../../ui/display/notice.tsx";
import { Dialog } from "../../ui/overlays/dialog.tsx";
import { useTable } from "../context/table.ts";

interface BringProps {
  readonly game: Game;
  /** Says whether the character was taken in. */
  readonly onBring: (traveler: Traveler) => Promise<boolean>;
  readonly onClose: () => void;
}

/** Asks for a character's link or file. */
export function BringDialog({ game, onBring, onClose }: BringProps): ReactNode {
  const [link, setLink] = useState("");
  const [problems, setProblems] = useState<readonly string[]>([]);

  async function bring(read: Traveler | string[]): Promise<void> {
    setProblems(Array.isArray(read) ? read : []);
    if (!Array.isArray(read) && (await onBring(read))) onClose();
  }

  async function open(file: File): Promise<void> {
    const picked = await pickedText(file);
    await bring("refusal" in picked ? [picked.refusal] : unpackFile(picked.text, file.name, game));
  }

  const actions = (
    <>
      <Button icon="upload" onClick={() => pickFile("", open)}>
        Open a file
      </Button>
      <Button type="submit" kind="primary" disabled={link.trim() === ""}>
        Bring it
      </Button>
    </>
  );
  return (
    <Dialog
      title="Bring a character"
      onClose={onClose}
      onSubmit={() => bring(unpackLink(link, game))}
      unsaved={false}
      actions={actions}
    >
      <TextField
        label="The character’s link"
        hint="If the character is here already, its changes are shown before they are made."
        inputMode="url"
        autoFocus
        value={link}
        onChange={setLink}
      />
      {problems.length > 0 && (
        <Notice tone="bad">
          <p role="alert">Nothing has changed. {problems.slice(0, 5).join(" ")}</p>
        </Notice>
      )}
    </Dialog>
  );
}

export default function BringToTable({ onClose }: { onClose: () => void }): ReactNode {
  const { id, game, send, show } = useTable();
  async function bring({ data, passport }: Traveler): Promise<boolean> {
    const done = await send({ type: "character.add", data, traveler: passport && { table: id, passport } });
    if (done) show(done.created[0]);
    return done !== undefined;
  }
  return <BringDialog game={game} onBring={bring} onClose={onClose} />;
}
