import { createStore } from "../../ui/browser/store.ts";
import type { SeatAtTable } from "../context/table.ts";

/** The id of the page that the journal has open. */
export const openedPage = createStore<string | undefined>(undefined);

export function turnToPage({ openPane }: SeatAtTable, page: string): void {
  openedPage.set(page);
  openPane("journal");
}
