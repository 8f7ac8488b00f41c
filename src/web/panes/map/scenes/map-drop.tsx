import { useEffect, useEffectEvent } from "react";
import { VTT_NAME } from "../../../../board/walls/vtt.ts";
import { useTable } from "../../../parts/context/table.ts";
import { addSceneFrom } from "./from-file.ts";

/** Takes a Universal VTT file that is dropped anywhere on the table, and a picture that is dropped on the map. */
export default function MapDrop(): null {
  const table = useTable();
  const drop = useEffectEvent(async (event: DragEvent) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0 || event.defaultPrevented) return;
    // The browser would open the file in place of the table.
    event.preventDefault();
    for (const file of files.filter(({ name }) => table.pane === "map" || VTT_NAME.test(name))) {
      if (await addSceneFrom(table, file)) table.openPane("map");
    }
  });
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(), {
      signal,
    });
    addEventListener("drop", (event) => drop(event), { signal });
    return () => listening.abort();
  }, []);
  return null;
}
