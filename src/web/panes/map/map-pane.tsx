import { type ReactNode, Suspense, useEffect, useMemo, useRef, useState } from "react";
import { snapped } from "../../../board/grid.ts";
import type { Place } from "../../../board/place.ts";
import { reachOf } from "../../../combat/movement.ts";
import type { GameMap } from "../../../table/protocol/command.ts";
import { groundOf } from "../../../table/scenes/ground.ts";
import { wallsOf } from "../../../table/state/scenes.ts";
import type { Stroke } from "../../parts/canvas/geometry.ts";
import { MapCanvas } from "../../parts/canvas/map-canvas.tsx";
import { Circle } from "../../parts/canvas/marks.tsx";
import { safely } from "../../parts/context/safely.ts";
import { useTable } from "../../parts/context/table.ts";
import { useFight } from "../../parts/context/use-fight.ts";
import { Turn } from "../../parts/turn/turn.tsx";
import { Button } from "../../ui/controls/button.tsx";
import { lazyPart } from "../../ui/overlays/lazy-part.ts";
import { Inside, inside, useArea } from "./area.tsx";
import { describeMove } from "./describe-move.ts";
import { ReachLayer } from "./layers/reach.tsx";
import { PictureTiles } from "./layers/tiles.tsx";
import { DoorButtons } from "./layers/walls.tsx";
import { SceneLayers, useShown } from "./scene-layers.tsx";
import type { Arrival } from "./scenes/arrival.ts";
import { Strip } from "./strip.tsx";
import { tokensOf } from "./tokens.ts";
import { useTool } from "./tools/use-tool.tsx";

const Selection = lazyPart(() => import("./selection.tsx"));
const MapMenu = lazyPart(() => import("./map-menu.tsx"), "gm");

const SceneBar = lazyPart(() => import("./scenes/scene-bar.tsx"), "gm");

export default function MapPane(): ReactNode {
  const { view, isGm } = useTable();
  const { map, scene } = view;
  const [asPlayers, setAsPlayers] = useState(false);
  const [asked, setAsked] = useState<Arrival & { scene: string }>();
  const onArrive = (arrival?: Arrival): void => setAsked(arrival && { ...arrival, scene: scene.id });
  const arrival = asked?.scene === scene.id ? asked : undefined;
  return (
    <>
      <Suspense>
        {isGm ? (
          <SceneBar asPlayers={asPlayers} onLook={setAsPlayers} isArriving={!!arrival} onArrive={onArrive} />
        ) : (
          <OwnElsewhere />
        )}
      </Suspense>
      {map ? (
        <TableMap key={scene.id} asPlayers={asPlayers || !isGm} {...{ map, arrival, onArrive }} />
      ) : (
        isGm && <MapMenu onArrive={onArrive} />
      )}
    </>
  );
}

/** Takes a player to those of their characters who are in other scenes. */
function OwnElsewhere(): ReactNode {
  const { view, send } = useTable();
  const away = Object.entries(view.actors).filter(([, it]) => it.seat === view.me.id && it.away !== undefined);
  if (away.length === 0) return null;
  return (
    <div className="map-bar map-scenes row">
      {away.map(([actor, { name }]) => (
        <Button key={actor} small onClick={() => send({ type: "scene.view", actor })}>
          Look where {name} is
        </Button>
      ))}
    </div>
  );
}

interface TableMapProps {
  readonly map: GameMap;
  readonly asPlayers: boolean;
  /** Those who wait for the GM to tap where they arrive. */
  readonly arrival: Arrival | undefined;
  readonly onArrive: (arrival?: Arrival) => void;
}

function TableMap({ map, asPlayers, arrival, onArrive }: TableMapProps): ReactNode {
  const table = useTable();
  const { view, isGm, plays, send } = table;
  const fight = useFight();
  const tool = useTool(map);
  const area = useArea(map);
  const [selected, select] = useState<string>();
  const stage = useRef<HTMLDivElement>(null);
  const cameFrom = useRef<HTMLElement>(undefined);
  const still = view.me.role === "tv";
  const circle = area?.circle ?? tool.circle;
  const caught = circle ? inside(view, circle) : [];
  const looks = useMemo(() => tokensOf(table, asPlayers), [table, asPlayers]);
  const { scene } = view;
  const walls = wallsOf(view);
  const explored = isGm || scene.fog === "none" ? undefined : scene.explored;
  const ground = useMemo(() => groundOf(map, walls, explored), [map, walls, explored]);
  const shown = useShown(map, asPlayers);
  const known = asPlayers && scene.fog !== "none" ? scene.explored : undefined;
  const shownGround = useMemo(() => groundOf(map, shown.walls, known), [map, shown.walls, known]);
  const tokens = looks.map((look) => (caught.includes(look.id) ? { ...look, caught: true } : look));

  const mover = fight?.placed && tool.name !== "place" ? fight.active : undefined;
  const reach = useMemo(() => fight && mover && safely(() => reachOf(fight, mover.actor)), [fight, mover]);
  const isMoverShown = looks.some(({ id }) => id === mover?.actor.id);
  const ranges =
    mover && isMoverShown && reach && !circle && (plays(mover.actor.id) || still) && Number.isFinite(reach.farthest);

  /** Only the one whose turn it is spends movement. The GM puts any other anywhere. */
  async function move(actor: string, to: Place): Promise<void> {
    const done = await send({ type: isGm && actor !== mover?.actor.id ? "map.place" : "fight.move", actor, to });
    if (!done || !cameFrom.current) return;
    cameFrom.current.focus();
    cameFrom.current = undefined;
    select(undefined);
  }

  /** Focuses a token so that the arrow keys move it, and remembers the button that started the move. */
  function pickUp(id: string, button: HTMLElement): void {
    cameFrom.current = button;
    tool.putDown();
    select(id);
    stage.current?.querySelector<HTMLElement>(`[data-token="${CSS.escape(id)}"]`)?.focus();
  }

  // So that Enter chooses the place, and Escape calls it off.
  useEffect(() => {
    if (arrival) stage.current?.querySelector<HTMLElement>(".map-board")?.focus();
  }, [arrival]);

  function arrive({ to }: Stroke): void {
    send({ type: "scene.bring", scene: scene.id, actors: arrival?.actors, at: snapped(to, map) });
    onArrive();
  }

  return (
    <>
      {fight && <Strip onSelect={still ? undefined : select} />}
      <div className="map-stage" ref={stage}>
        {!still && <div className="map-tools map-kit">{tool.buttons}</div>}
        <Suspense>{isGm && <MapMenu onArrive={onArrive} />}</Suspense>
        <MapCanvas
          {...{ map, tokens, selected, still }}
          shared
          isAlert={!isGm && view.fight !== null}
          hasGrid={!scene.isPicture}
          picture={(viewport) => <PictureTiles map={map} viewport={viewport} />}
          controls={(viewport) => !still && <DoorButtons map={map} walls={shown.walls} viewport={viewport} />}
          describeMove={(token, to) => describeMove(table, ground, token, to, mover && { combatant: mover, reach })}
          tool={arrival ? { tap: arrive } : (area?.gesture ?? tool.gesture)}
          onPutDown={arrival ? () => onArrive() : tool.putDown}
          onUndo={isGm && tool.bar ? () => send({ type: "undo" }) : undefined}
          onSelect={still ? undefined : select}
          onMove={move}
        >
          <SceneLayers map={map} shown={shown} asPlayers={asPlayers} />
          {ranges && <ReachLayer map={map} ground={shownGround} from={mover.token} reach={reach} />}
          {area ? <Circle {...area.circle} kind="area" /> : tool.mark}
        </MapCanvas>
        {circle ? (
          !area && <Inside circle={circle} />
        ) : (
          <Suspense>
            {selected !== undefined && <Selection id={selected} fight={fight} onClose={() => select(undefined)} />}
          </Suspense>
        )}
        {tool.offer}
      </div>
      {tool.bar}
      {area ? <Inside {...area} /> : fight && <Turn fight={fight} aimed={selected} onMove={pickUp} small />}
    </>
  );
}
