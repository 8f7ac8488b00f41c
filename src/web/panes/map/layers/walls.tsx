import { memo, type ReactNode, type SyntheticEvent } from "react";
import { HALF } from "../../../../board/grid.ts";
import type { Wall, WallKind } from "../../../../board/walls/wall.ts";
import { isPlainDoor, pointAlong, WALL_KINDS } from "../../../../board/walls/wall.ts";
import { memo as remembered } from "../../../../table/memo.ts";
import type { GameMap } from "../../../../table/protocol/command.ts";
import { isBesideDoor } from "../../../../table/scenes/ground.ts";
import type { ById } from "../../../../table/state/state.ts";
import type { Viewport } from "../../../parts/canvas/camera.ts";
import { at } from "../../../parts/canvas/token.tsx";
import { useTable } from "../../../parts/context/table.ts";
import { Icon } from "../../../ui/controls/icon.tsx";
import { Layer, pathThrough } from "./layer.tsx";

/** In pixels. Where a square is smaller than this, the GM's doors would be a crowd of buttons. */
const LEAST_SQUARE = 24;

interface WallsProps {
  readonly map: GameMap;
  readonly walls: ById<Wall>;
  /** A picture shows its own walls, so players need only its doors and windows marked. */
  readonly openingsOnly: boolean;
}

export const WallLayer = memo(function WallLayer({ map, walls, openingsOnly }: WallsProps): ReactNode {
  const shown = Object.values(walls).filter((wall) => !openingsOnly || wall.kind !== "wall");
  const pathOf = (kind: WallKind): string =>
    shown.map((wall) => (wall.kind === kind ? pathThrough([wall.from, wall.to]) : "")).join("");
  return (
    shown.length > 0 && (
      <Layer map={map}>
        <path
          className="map-halo"
          d={pathOf("wall") + pathOf("window") + pathOf("shut") + pathOf("locked") + pathOf("secret")}
        />
        {WALL_KINDS.map((kind) => (
          <path key={kind} className={`map-wall ${kind}`} d={pathOf(kind)} />
        ))}
      </Layer>
    )
  );
});

/** The map would take these for a drag, or for a key of its own. */
function keep(event: SyntheticEvent): void {
  event.stopPropagation();
}

interface DoorsProps extends Pick<WallsProps, "map" | "walls"> {
  readonly viewport: Viewport;
}

/** A button on each door that the seat can use: for a player those beside their tokens, and for the GM all on the screen. */
export function DoorButtons({ map, walls, viewport: { least, most, zoom } }: DoorsProps): ReactNode {
  const { view, isGm, send } = useTable();
  if (isGm && zoom * map.square < LEAST_SQUARE) return null;
  const own = Object.values(view.actors).filter(({ seat }) => seat === view.me.id);
  const isOffered = (door: Wall): boolean => {
    if (!isGm) return own.some(({ place, size }) => place && isBesideDoor(map, door, place, size));
    const { x, y } = door.from;
    return x > least.x && x < most.x && y > least.y && y < most.y;
  };
  return doorsAmong(walls).map(([id, door]) => {
    if (!isOffered(door)) return null;
    const [middle, opens] = [pointAlong(door, 0.5), door.kind !== "open"];
    const [across, down] = [middle.x, middle.y].map((length) => Math.round((10 * (length + HALF)) / map.square) / 10);
    const label = `${opens ? "Open" : "Shut"} the ${door.kind === "locked" ? "locked " : ""}door`;
    return (
      <button
        key={id}
        type="button"
        className={`map-at map-door ${door.kind}`}
        style={at(middle)}
        title={label}
        aria-label={`${label} at ${across}, ${down}`}
        onPointerDown={keep}
        onKeyDown={(event) => (event.key === "Enter" || event.key === " ") && keep(event)}
        onClick={(event) => {
          keep(event);
          send({ type: "door.use", scene: view.scene.id, at: middle, opens });
        }}
      >
        <Icon name={door.kind === "open" ? "ajar" : door.kind === "locked" ? "lock" : "door"} />
      </button>
    );
  });
}

const doorsAmong = remembered((walls: ById<Wall>) => Object.entries(walls).filter(([, wall]) => isPlainDoor(wall)));
