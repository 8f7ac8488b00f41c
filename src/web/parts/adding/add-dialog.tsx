import { RANDOM_TABLES } from "../../../authoring/import/random-table.ts";
import { useTableImport } from "./table-import.tsx";
import "./adding.css";
import { type ReactNode, useMemo, useState } from "react";
import { entriesDoc } from "../../../authoring/add-entries.ts";
import { type Destination, destinations } from "../../../authoring/import/destinations.ts";
import type { NewEntry } from "../../../authoring/import/import-list.ts";
import type { Doc } from "../../../game/document/doc.ts";
import { extend } from "../../../game/document/merge.ts";
import { buildGame } from "../../../game/load/game.ts";
import type { Game } from "../../../game/model/game.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Segmented, Select } from "../../ui/controls/choice.tsx";
import { Notice } from "../../ui/display/notice.tsx";
import { Dialog } from "../../ui/overlays/dialog.tsx";
import { toast } from "../../ui/overlays/toast.tsx";
import { EntryForm } from "./entry-form.tsx";
import { BLANK_FORM, readForm } from "./form.ts";
import { SheetImport } from "./sheet-import.tsx";
import { useSheetImport } from "./use-sheet-import.ts";

export interface Addition {
  readonly to: Pick<Destination, "label" | "path">;
  readonly entries: readonly NewEntry[];
}

interface AddDialogProps {
  readonly title: string;
  readonly game: Game;
  /** The key of what is added to at first. */
  readonly first?: string | undefined;
  /** What the game with the addition would do. It is shown before anything is added. */
  readonly preview?: (doc: Doc) => ReactNode;
  /** Says whether it was added. */
  readonly onAdd: (addition: Addition, doc: Doc) => boolean | Promise<boolean>;
  readonly onClose: () => void;
}

const WAYS = [
  { value: "form", label: "One, by form" },
  { value: "sheet", label: "From a spreadsheet" },
] as const;

/** Adds entries to any list or group of a game, or to its creatures or random tables. */
export function AddDialog({ title, game, first, preview, onAdd, onClose }: AddDialogProps): ReactNode {
  const offered = useMemo(() => destinations(game), [game]);
  const [key, setKey] = useState(first);
  const isTable = key === RANDOM_TABLES.key;
  const table = useTableImport(game);
  const to =
    offered.find((each) => each.key === key) ?? offered.find(({ entityType }) => entityType.carried) ?? offered[0];
  if (!to) throw new Error("Every game can have creatures.");
  const [way, setWay] = useState<(typeof WAYS)[number]["value"]>("form");
  const [form, setForm] = useState(BLANK_FORM);
  const [tried, setTried] = useState(false);
  const [faults, setFaults] = useState<readonly string[]>([]);
  const [previewing, setPreviewing] = useState(false);
  const sheet = useSheetImport(game, to);
  const read = readForm(game, to, form);
  const destination = isTable ? RANDOM_TABLES : to;
  const found = isTable ? table.entries : way === "form" ? read.entries : (sheet.imported?.entries ?? []);
  const entries = found.map(({ name, data }) => ({
    name,
    data: { ...data, ...(!to.names.includes(name) && { origin: "added" }) },
  }));
  const what = entries.length === 1 ? entries[0]?.name : `${entries.length} ${to.label.toLowerCase()}`;
  const extended = (): Doc => extend(game.doc, entriesDoc(destination, entries));

  const needsPreview = preview && !previewing && !isTable;
  const submit = async (): Promise<void> => {
    setTried(true);
    if (entries.length === 0) return document.querySelector<HTMLElement>(".workshop-form [data-faulty] input")?.focus();
    const doc = extended();
    const built = buildGame(doc);
    setFaults(built.ok ? [] : built.problems.map(({ message }) => message));
    if (!built.ok) return;
    if (needsPreview) return setPreviewing(true);
    if (!(await onAdd({ to: destination, entries }, doc))) return;
    onClose();
    toast(`Added ${what}.`);
  };

  function choose(next: string): void {
    setKey(next);
    setForm({ ...BLANK_FORM, cells: { name: form.cells.name ?? "", text: form.cells.text ?? "" } });
    setFaults([]);
    sheet.rematch();
  }

  const verb = needsPreview ? "See what this changes" : entries.length > 0 ? `Add ${what}` : "Add";
  const actions = (
    <>
      {previewing && <Button onClick={() => setPreviewing(false)}>Back</Button>}
      <Button type="submit" kind="primary" disabled={(isTable || way === "sheet") && entries.length === 0}>
        {verb}
      </Button>
    </>
  );
  return (
    <Dialog
      title={previewing ? `Adding ${what}` : title}
      wide={!previewing}
      onClose={onClose}
      onSubmit={submit}
      enterMovesOn
      actions={actions}
    >
      {previewing ? (
        preview?.(extended())
      ) : (
        <>
          <div className="row bottom spread">
            <Select
              label="Add to"
              value={destination.key}
              choices={[...offered, RANDOM_TABLES].map((each) => ({ value: each.key, label: each.label }))}
              onChange={choose}
            />
            {!isTable && <Segmented label="How" hideLabel value={way} choices={WAYS} onChange={setWay} />}
          </div>
          {isTable ? (
            table.form
          ) : way === "form" ? (
            <EntryForm
              game={game}
              to={to}
              form={form}
              errors={tried ? read.errors : undefined}
              notes={read.notes}
              onChange={setForm}
            />
          ) : (
            <SheetImport to={to} sheet={sheet} />
          )}
        </>
      )}
      {faults.length > 0 && (
        <Notice tone="bad">
          <p ref={reveal} key={faults.join()}>
            This cannot be added: {faults.slice(0, 5).join("; ")}
          </p>
        </Notice>
      )}
    </Dialog>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
