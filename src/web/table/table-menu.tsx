import { type ComponentType, lazy, type ReactNode, Suspense, useState } from "react";
import { exportLog, exportTable } from "../connection/downloads.ts";
import { Button } from "../ui/button.tsx";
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
  { label: "Call for a roll", Content: lazy(() => import("../gm/call-dialog.tsx")), gmOnly: true, prominent: true },
  { label: "Invite", Content: lazy(() => import("./invite.tsx")), gmOnly: true, prominent: true },
  { label: "Seats", Content: lazy(() => import("./seats.tsx")), gmOnly: true },
  { label: "Award", Content: lazy(() => import("../gm/award-dialog.tsx")), gmOnly: true },
  { label: "Rulebook", Content: lazy(() => import("../rulebook/dialog.tsx")) },
  { label: "Real dice", Content: lazy(() => import("../rolls/real-dice.tsx")) },
  { label: "Add to the game", Content: lazy(() => import("../workshop/adding/add-to-table.tsx")), gmOnly: true },
  { label: "Change the rules", Content: lazy(() => import("../workshop/new-version.tsx")), gmOnly: true },
  { label: "Table settings", Content: lazy(() => import("../gm/table-settings.tsx")), gmOnly: true },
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
