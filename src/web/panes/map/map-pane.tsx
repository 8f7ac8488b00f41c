import { type ReactNode, Suspense, useMemo, useRef, useState } from "react";
import type { Place } from "../../../board/place.ts";
import { between } from "../../../board/place.ts";
import { costOfMove, reachOf } from "../../../combat/movement.ts";
import { lengthText } from "../../../rules/steps/action.ts";
import type { GameMap } from "../../../table/protocol/command.ts";
import { MapCanvas } from "../../parts/canvas/map-canvas.tsx";
import { type Caption, Circle } from "../../parts/canvas/marks.tsx";
import type { TokenLook } from "../../parts/canvas/token.tsx";
import { safely } from "../../parts/context/safely.ts";
import { useTable } from "../../parts/context/table.ts";
import { useFight } from "../../parts/context/use-fight.ts";
import { Turn } from "../../parts/turn/turn.tsx";
import { lazyPart } from "../../ui/overlays/lazy-part.ts";
import { Inside, inside, useArea } from "./area.tsx";
import { Strip } from "./strip.tsx";
import { tokensOf } from "./tokens.ts";
import { useTool } from "./tools.tsx";

const Selection = lazyPart(() => import("./selection.tsx"));
const MapMenu = lazyPart(() => import("./map-menu.tsx"), "gm");

export default function MapPane(): ReactNode {
  const { view, isGm } = useTable();
  return view.map ? <TableMap map={view.map} /> : isGm && <MapMenu />;
}

function TableMap({ map }: { map: GameMap }): ReactNode {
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
  const looks = useMemo(() => tokensOf(table), [table]);
  const tokens = looks.map((look) => (caught.includes(look.id) ? { ...look, caught: true } : look));

  const mover = fight?.placed && tool.name !== "place" ? fight.active : undefined;
  const reach = useMemo(() => fight && mover && safely(() => reachOf(fight, mover.actor)), [fight, mover]);
  const ranges = mover && reach && !circle && (plays(mover.actor.id) || still) && Number.isFinite(reach.farthest);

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

  function describeMove(token: TokenLook, to: Place): Caption {
    const length = token.id === mover?.actor.id ? costOfMove(mover, to) : between(token, to);
    const text = lengthText(table, length);
    if (!reach || token.id !== mover?.actor.id) return { text };
    if (length > reach.farthest) return { text: `${text}: too far`, tone: "bad" };
    return length > reach.acting ? { text: `${text}, and nothing else`, tone: "warn" } : { text, tone: "good" };
  }

  return (
    <>
      {fight && <Strip onSelect={still ? undefined : select} />}
      <div className="map-stage" ref={stage}>
        {!still && <div className="map-tools map-kit">{tool.buttons}</div>}
        <Suspense>{isGm && <MapMenu />}</Suspense>
        <MapCanvas
          {...{ map, tokens, selected, still, describeMove }}
          shared
          tool={area?.gesture ?? tool.gesture}
          onPutDown={tool.putDown}
          onSelect={still ? undefined : select}
          onMove={move}
        >
          {ranges && reach.farthest > reach.acting && (
            <Circle center={mover.token} radius={reach.farthest} kind="farthest" />
          )}
          {ranges && reach.acting > 0 && <Circle center={mover.token} radius={reach.acting} kind="acting" />}
          {area ? <Circle {...area.circle} kind="area" /> : tool.mark}
        </MapCanvas>
        {circle ? (
          !area && <Inside circle={circle} />
        ) : (
          <Suspense>
            {selected !== undefined && <Selection id={selected} fight={fight} onClose={() => select(undefined)} />}
          </Suspense>
        )}
      </div>
      {area ? (
        <Inside circle={area.circle} pending={area.pending} />
      ) : (
        fight && <Turn fight={fight} aimed={selected} onMove={pickUp} small />
      )}
    </>
  );
}
