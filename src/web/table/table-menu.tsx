import { type ComponentType, type ReactNode, Suspense, useState } from "react";
import { exportLog, exportTable } from "../connection/downloads.ts";
import { Button } from "../ui/button.tsx";
import { lazyPart } from "../ui/lazy-part.ts";
import { useMedia } from "../ui/media.ts";
import { Menu } from "../ui/menu.tsx";
import { useTable } from "./context.ts";

interface TableDialog {
  readonly label: string;
  readonly Content: ComponentType<{ onClose: () => void }>;
  readonly gmOnly?: boolean;
  /** It has a button of its own where there is room. */
  readonly prominent?: boolean;
}

const DIALOGS: readonly TableDialog[] = [
  {
    label: "Call for a roll",
    Content: lazyPart(() => import("../gm/call-dialog.tsx"), "gm"),
    gmOnly: true,
    prominent: true,
  },
  { label: "Invite", Content: lazyPart(() => import("./invite.tsx"), "gm"), gmOnly: true, prominent: true },
  { label: "Seats", Content: lazyPart(() => import("./seats.tsx"), "gm"), gmOnly: true },
  { label: "Award", Content: lazyPart(() => import("../gm/award-dialog.tsx"), "gm"), gmOnly: true },
  { label: "Rulebook", Content: lazyPart(() => import("../rulebook/dialog.tsx")) },
  { label: "Real dice", Content: lazyPart(() => import("../rolls/real-dice.tsx")) },
  {
    label: "Add to the game",
    Content: lazyPart(() => import("../workshop/adding/add-to-table.tsx"), "gm"),
    gmOnly: true,
  },
  { label: "Change the rules", Content: lazyPart(() => import("../workshop/new-version.tsx"), "gm"), gmOnly: true },
  { label: "Table settings", Content: lazyPart(() => import("../gm/table-settings.tsx"), "gm"), gmOnly: true },
];

export function TableMenu(): ReactNode {
  const { id, key, view, isGm } = useTable();
  const [open, setOpen] = useState<TableDialog>();
  const roomy = useMedia("(min-width: 56rem)");
  const dialogs = DIALOGS.filter((dialog) => isGm || !dialog.gmOnly);
  const buttons = dialogs.filter((dialog) => roomy && dialog.prominent);

  return (
    <>
      {buttons.map((dialog) => (
        <Button key={dialog.label} small onClick={() => setOpen(dialog)}>
          {dialog.label}
        </Button>
      ))}
      <Menu
        label="Table menu"
        items={[
          ...dialogs.map(
            (dialog) => !buttons.includes(dialog) && { label: dialog.label, onSelect: () => setOpen(dialog) },
          ),
          { label: "Save the log as Markdown", onSelect: () => exportLog(id, key, view.name) },
          isGm && { label: "Export the table", onSelect: () => exportTable(id, key, view.name) },
        ]}
      />
      <Suspense>{open && <open.Content onClose={() => setOpen(undefined)} />}</Suspense>
    </>
  );
}
