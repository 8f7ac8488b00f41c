import { type ReactNode, useState } from "react";
import { travelers } from "../../../../table/scenes/party.ts";
import { useTable } from "../../../parts/context/table.ts";
import { pickFile } from "../../../ui/browser/files.ts";
import { Button, IconButton } from "../../../ui/controls/button.tsx";
import { Select } from "../../../ui/controls/choice.tsx";
import { Tag } from "../../../ui/display/notice.tsx";
import { Menu } from "../../../ui/overlays/menu.tsx";
import type { Arrival } from "./arrival.ts";
import { bringToScene } from "./arrival.ts";
import { addSceneFrom } from "./from-file.ts";
import { SceneDialog } from "./scene-dialog.tsx";

interface SceneBarProps {
  readonly asPlayers: boolean;
  readonly onLook: (asPlayers: boolean) => void;
  /** Whether the GM has yet to tap where someone arrives. */
  readonly isArriving: boolean;
  readonly onArrive: (arrival?: Arrival) => void;
}

/** The GM's way between scenes. */
export default function SceneBar({ asPlayers, onLook, isArriving, onArrive }: SceneBarProps): ReactNode {
  const table = useTable();
  const { view, send } = table;
  const [isEditing, setEditing] = useState(false);
  const scenes = view.gm?.scenes ?? {};
  const scene = view.scene.id;
  const { isOnTable, isWatched } = scenes[scene] ?? {};
  const party = travelers(view);
  const away = party.filter((id) => view.actors[id]?.away !== undefined);
  const choices = Object.entries(scenes).map(([value, { name }]) => {
    const there = party.filter((id) => (view.actors[id]?.away ?? scene) === value);
    const who = there.length === party.length ? "the party" : there.map((id) => view.actors[id]?.name).join(", ");
    return { value, label: there.length > 0 ? `${name} (${who})` : name };
  });
  const fromFile = (): void => pickFile("", (file) => addSceneFrom(table, file));
  return (
    <div className="map-bar map-scenes row">
      <Select
        label="The scene that you are looking at"
        hideLabel
        value={scene}
        choices={choices}
        onChange={(next) => send({ type: "scene.view", scene: next })}
      />
      <Menu
        small
        label="More for scenes"
        items={[
          { label: "Name, notes and fog…", onSelect: () => setEditing(true) },
          { label: "New scene from a map file or picture…", onSelect: fromFile },
          {
            label: "New empty scene",
            onSelect: () => send({ type: "scene.add", name: `Scene ${choices.length + 1}` }),
          },
          isWatched &&
            !isOnTable && {
              label: "Show it on the shared screen",
              onSelect: () => send({ type: "scene.show", scene }),
            },
          ...away.map((id) => ({
            label: `Bring only ${view.actors[id]?.name} here`,
            onSelect: () => bringToScene(table, { actors: [id] }, onArrive),
          })),
        ]}
      />
      {view.map && (
        <IconButton
          small
          icon="eye"
          label="Look as the players do"
          aria-pressed={asPlayers}
          onClick={() => onLook(!asPlayers)}
        />
      )}
      {isArriving && (
        <span className="row nowrap">
          <b className="accent" role="status">
            Tap the map where they arrive.
          </b>
          <IconButton small icon="close" label="Do not bring them" onClick={() => onArrive()} />
        </span>
      )}
      {!isWatched && !isArriving && <Tag tone="warn">Only you see this</Tag>}
      {(away.length > 0 || !isOnTable) && !isArriving && (
        <Button small kind="primary" onClick={() => bringToScene(table, {}, onArrive)}>
          Bring the party here
        </Button>
      )}
      {isEditing && <SceneDialog onClose={() => setEditing(false)} />}
    </div>
  );
}
