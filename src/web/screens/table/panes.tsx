import type { ComponentType } from "react";
import { SheetPane } from "../../panes/sheet/sheet-pane.tsx";
import type { SeatAtTable } from "../../parts/context/table.ts";
import type { IconName } from "../../ui/controls/icon.tsx";
import { lazyPart } from "../../ui/overlays/lazy-part.ts";

export interface Pane {
  readonly id: string;
  readonly label: string;
  readonly icon: IconName;
  readonly Content: ComponentType;
  /** Without this it is always offered. */
  readonly offered?: (table: SeatAtTable) => boolean;
  /** It takes the whole of its space, and does its own scrolling. */
  readonly fills?: boolean;
  /** Once opened it stays mounted behind the others, so that it keeps its place and what is being typed. */
  readonly kept?: boolean;
}

/** What the middle of the table can show. On a small screen the party and the log join them. */
export const PANES: readonly Pane[] = [
  { id: "sheet", label: "Sheet", icon: "sheet", Content: SheetPane, kept: true },
  {
    id: "fight",
    label: "Fight",
    icon: "fight",
    Content: lazyPart(() => import("../../panes/fight/fight-pane.tsx")),
    offered: ({ isGm, view }) => isGm || view.fight !== null,
  },
  {
    id: "map",
    label: "Map",
    icon: "map",
    Content: lazyPart(() => import("../../panes/map/map-pane.tsx")),
    offered: ({ isGm, view }) => isGm || view.map !== null,
    fills: true,
  },
  {
    id: "journal",
    label: "Journal",
    icon: "book",
    Content: lazyPart(() => import("../../panes/journal/journal-pane.tsx")),
    fills: true,
    kept: true,
  },
];
