import { type ReactNode, useState } from "react";
import type { Problem } from "../../../game/document/problem.ts";
import type { Files } from "../../../game/load/memory-reader.ts";
import { pickFile } from "../../ui/browser/files.ts";
import { pickedText } from "../../ui/browser/picked-text.ts";
import { Button } from "../../ui/controls/button.tsx";
import { TextField } from "../../ui/controls/field.tsx";
import { Icon } from "../../ui/controls/icon.tsx";
import { Confirm } from "../../ui/overlays/confirm.tsx";
import { Dialog } from "../../ui/overlays/dialog.tsx";
import { Menu } from "../../ui/overlays/menu.tsx";
import { toast } from "../../ui/overlays/toast.tsx";
import { downloadFiles } from "./drafts/drafts.ts";

interface FileBarProps {
  readonly name: string;
  readonly files: Files;
  readonly file: string;
  readonly main: string;
  readonly problems: readonly Problem[];
  readonly onChoose: (file: string) => void;
  readonly onEdit: ((files: Files) => void) | undefined;
}

export function FileBar({ name, files, file, main, problems, onChoose, onEdit }: FileBarProps): ReactNode {
  const [asking, setAsking] = useState<"new" | "delete">();
  const close = (): void => setAsking(undefined);

  function put(named: string, text: string): void {
    onEdit?.({ ...files, [named]: text });
    onChoose(named);
  }

  async function replace(picked: File): Promise<void> {
    const read = await pickedText(picked);
    if ("refusal" in read) toast(`${read.refusal}.`, { tone: "bad" });
    else put(file, read.text);
  }

  return (
    <div className="workshop-files">
      <div>
        {Object.keys(files).map((each) => (
          <button key={each} type="button" className="tab" aria-pressed={each === file} onClick={() => onChoose(each)}>
            {each}
            {problems.some(({ at }) => at?.file === each) && (
              <span className="bad" role="img" aria-label="has problems">
                <Icon name="warning" />
              </span>
            )}
          </button>
        ))}
      </div>
      <Menu
        label="Files"
        small
        items={[
          onEdit && { label: "New file", onSelect: () => setAsking("new") },
          onEdit && {
            label: `Replace ${file} with an upload`,
            onSelect: () => pickFile(".yaml,.yml,.json,.txt", replace),
          },
          { label: "Download the game", onSelect: () => downloadFiles(name, files) },
          onEdit && file !== main && { label: `Delete ${file}`, danger: true, onSelect: () => setAsking("delete") },
        ]}
      />
      {asking === "new" && (
        <NewFile
          files={files}
          main={main}
          onClose={close}
          onCreate={(named) => put(named, `# This counts once ${main} says   include: [${named}]\n`)}
        />
      )}
      {asking === "delete" && (
        <Confirm
          title={`Delete ${file}?`}
          verb="Delete the file"
          onClose={close}
          onConfirm={() => onEdit?.(Object.fromEntries(Object.entries(files).filter(([each]) => each !== file)))}
        >
          Its text will be gone for good.
        </Confirm>
      )}
    </div>
  );
}

function NewFile({
  files,
  main,
  onCreate,
  onClose,
}: Pick<FileBarProps, "files" | "main"> & { onCreate: (file: string) => void; onClose: () => void }): ReactNode {
  const [typed, setTyped] = useState("");
  const [error, setError] = useState<string>();

  function create(): void {
    const file = /\.(ya?ml|json|md)$/.test(typed.trim()) ? typed.trim() : `${typed.trim()}.yaml`;
    if (!/^([\p{L}\p{N}_ -]+\/)*[\p{L}\p{N}_ -]+\.\w+$/u.test(file))
      setError("Use letters, digits, spaces and dashes.");
    else if (Object.hasOwn(files, file)) setError("The draft already has a file of that name.");
    else {
      onCreate(file);
      onClose();
    }
  }

  return (
    <Dialog
      title="A new file"
      onClose={onClose}
      onSubmit={create}
      actions={
        <Button type="submit" kind="primary">
          Create the file
        </Button>
      }
    >
      <TextField
        label="Name"
        autoFocus
        maxLength={60}
        placeholder="creatures"
        hint={`List it under “include:” in ${main}.`}
        error={error}
        value={typed}
        onChange={setTyped}
      />
    </Dialog>
  );
}
