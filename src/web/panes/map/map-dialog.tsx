import { type ReactNode, useState } from "react";
import type { GameMap } from "../../../table/protocol/command.ts";
import { BLANK_MAP } from "../../parts/canvas/geometry.ts";
import { MapEditor } from "../../parts/canvas/map-editor.tsx";
import { useTable } from "../../parts/context/table.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Dialog } from "../../ui/overlays/dialog.tsx";

/** Sets the table's map. Players see nothing of it until it is done. */
export function MapDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { view, send } = useTable();
  const [first] = useState(view.map ?? BLANK_MAP);
  const [scene] = useState(view.scene.id);
  const [map, setMap] = useState(first);
  const set = async (next: GameMap | null): Promise<unknown> =>
    (await send({ type: "map.set", scene, map: next })) && onClose();
  const actions = (
    <>
      {view.map && (
        <Button kind="quiet" onClick={() => set(null)}>
          Put the map away
        </Button>
      )}
      <Button kind="primary" onClick={() => set(map)}>
        Use this map
      </Button>
    </>
  );
  return (
    <Dialog wide title="Picture and grid" onClose={onClose} unsaved={map !== first} actions={actions}>
      <MapEditor map={map} onChange={setMap} />
    </Dialog>
  );
}
