import { type ComponentType, type ReactNode, Suspense, useEffect, useState } from "react";
import { exportAdventure, exportLog, exportTable } from "../../parts/connection/downloads.ts";
import type { SeatAtTable } from "../../parts/context/table.ts";
import { useTable } from "../../parts/context/table.ts";
import { hrefOf } from "../../ui/browser/address.ts";
import { useMedia } from "../../ui/browser/media.ts";
import { IS_SITE } from "../../ui/browser/site.ts";
import { Button, IconButton } from "../../ui/controls/button.tsx";
import { lazyPart } from "../../ui/overlays/lazy-part.ts";
import { Menu } from "../../ui/overlays/menu.tsx";

interface TableDialog {
  readonly label: string;
  readonly Content: ComponentType<{ onClose: () => void }>;
  readonly gmOnly?: boolean;
  readonly offered?: (table: SeatAtTable) => boolean;
  /** It has a button of its own where there is room. */
  readonly prominent?: boolean;
}

const DIALOGS: readonly TableDialog[] = [
  {
    label: "Call for a roll",
    Content: lazyPart(() => import("../../panes/gm/call-dialog.tsx"), "gm"),
    gmOnly: true,
    prominent: true,
  },
  {
    label: "Invite",
    offered: () => !IS_SITE,
    Content: lazyPart(() => import("../../panes/gm/invite.tsx"), "gm"),
    gmOnly: true,
    prominent: true,
  },
  {
    label: "Seats",
    offered: () => !IS_SITE,
    Content: lazyPart(() => import("../../panes/gm/seats.tsx"), "gm"),
    gmOnly: true,
  },
  { label: "Award", Content: lazyPart(() => import("../../panes/gm/award-dialog.tsx"), "gm"), gmOnly: true },
  { label: "Treasure", Content: lazyPart(() => import("../../parts/treasure/treasure-dialog.tsx")) },
  { label: "Bring a character", Content: lazyPart(() => import("../../parts/travel/bring-dialog.tsx"), "nobody") },
  {
    label: "Random tables",
    Content: lazyPart(() => import("../../panes/gm/random-tables.tsx")),
    offered: ({ isGm, game }) => isGm || game.vocabulary.randomTables.some(({ open }) => open),
  },
  { label: "Rulebook", Content: lazyPart(() => import("../../parts/rulebook/dialog.tsx")) },
  { label: "Real dice", Content: lazyPart(() => import("../../parts/rolls/real-dice.tsx")) },
  {
    label: "Add to the game",
    Content: lazyPart(() => import("../../parts/adding/add-to-table.tsx"), "gm"),
    gmOnly: true,
  },
  { label: "Change the rules", Content: lazyPart(() => import("../../panes/gm/new-version.tsx"), "gm"), gmOnly: true },
  { label: "Table settings", Content: lazyPart(() => import("../../panes/gm/table-settings.tsx"), "gm"), gmOnly: true },
];

const Search = lazyPart(() => import("./search.tsx"));

export function TableMenu(): ReactNode {
  const table = useTable();
  const { id, key, view, isGm } = table;
  const [open, setOpen] = useState<TableDialog>();
  const roomy = useMedia("(min-width: 56rem)");
  const dialogs = DIALOGS.filter((dialog) => (isGm || !dialog.gmOnly) && (dialog.offered?.(table) ?? true));
  const buttons = dialogs.filter((dialog) => roomy && dialog.prominent);
  const [isSearching, setSearching] = useState(false);
  const actions = [
    ...dialogs.map((dialog) => ({ label: dialog.label, onSelect: () => setOpen(dialog) })),
    ...(IS_SITE
      ? [
          {
            label: "Open a window for the players",
            onSelect: () => window.open(hrefOf(`/table/${id}#key=tv`), "_blank"),
          },
        ]
      : []),
    { label: "Save the log as Markdown", onSelect: () => exportLog(id, key, view.name) },
    ...(isGm ? [{ label: "Save as an adventure", onSelect: () => exportAdventure(id, key, view.name) }] : []),
    ...(isGm ? [{ label: "Export the table", onSelect: () => exportTable(id, key, view.name) }] : []),
  ];

  useEffect(() => {
    function press(event: KeyboardEvent): void {
      if (event.key !== "k" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      setSearching(true);
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);

  return (
    <>
      {buttons.map((dialog) => (
        <Button key={dialog.label} small onClick={() => setOpen(dialog)}>
          {dialog.label}
        </Button>
      ))}
      {roomy && <IconButton icon="search" label="Search (Ctrl+K)" onClick={() => setSearching(true)} />}
      <Menu
        label="Table menu"
        items={[
          !roomy && { label: "Search", onSelect: () => setSearching(true) },
          ...actions.filter((action) => !buttons.some(({ label }) => label === action.label)),
        ]}
      />
      <Suspense>{isSearching && <Search actions={actions} onClose={() => setSearching(false)} />}</Suspense>
      <Suspense>{open && <open.Content onClose={() => setOpen(undefined)} />}</Suspense>
    </>
  );
}
