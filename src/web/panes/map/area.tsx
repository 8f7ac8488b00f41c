import { type ReactNode, useState } from "react";
import { snapped } from "../../../board/grid.ts";
import type { Place } from "../../../board/place.ts";
import { samePlace } from "../../../board/place.ts";
import { lengthText } from "../../../rules/steps/action.ts";
import type { GameMap } from "../../../table/protocol/command.ts";
import { boardOf } from "../../../table/state/scenes.ts";
import type { View } from "../../../table/visibility/view.ts";
import type { Round } from "../../parts/canvas/geometry.ts";
import type { Gesture } from "../../parts/canvas/gestures.ts";
import { useTable } from "../../parts/context/table.ts";
import { present } from "../../parts/context/use-fight.ts";
import { Button, IconButton } from "../../ui/controls/button.tsx";

/** A rolled area that waits to be told who is inside. The GM sees every seat's. */
interface Area {
  readonly pending: string;
  readonly circle: Round;
  readonly gesture: Gesture;
  /** Where it has been put, if not where the rule centers it. */
  readonly at: Place | undefined;
  readonly isFixed: boolean;
}

/** It starts where the rule centers it, and can be put elsewhere unless it is around its maker. */
export function useArea(map: GameMap): Area | undefined {
  const { view } = useTable();
  const [moved, setMoved] = useState<{ pending: string; center: Place }>();
  for (const [pending, { question }] of Object.entries(view.pending)) {
    if (question?.kind !== "area" || !view.fight?.placed) continue;
    const around = view.actors[question.around]?.place ?? { x: 0, y: 0 };
    const put = ({ to }: { to: Place }): void => setMoved({ pending, center: snapped(to, map) });
    const center = moved?.pending === pending ? moved.center : around;
    const bulk = samePlace(center, around) ? boardOf(view).token(question.around).bulk : 0;
    const { radius, isFixed = false } = question;
    const at = samePlace(center, around) ? undefined : center;
    return { pending, at, isFixed, circle: { center, radius, bulk }, gesture: isFixed ? {} : { tap: put, drag: put } };
  }
  return undefined;
}

/** Measured as the rules measure. */
export function inside(view: View, { center, radius, bulk = 0 }: Round): string[] {
  return boardOf(view).within(center, radius, bulk);
}

export function Inside({ circle, pending, at, isFixed }: Partial<Area> & { circle: Round }): ReactNode {
  const table = useTable();
  const { view, send } = table;
  const caught = inside(view, circle).filter((id) => !pending || present(view.fight).includes(id));
  const names = caught.map((id) => view.actors[id]?.name).join(", ") || "nobody";
  return (
    <div className={pending ? "map-card docked row" : "map-card row nowrap"}>
      <div className="grow" role="status">
        <b>Within {lengthText(table, circle.radius)}:</b> {names}.
        {pending && !isFixed && <span className="hint">Tap or drag to move the circle.</span>}
      </div>
      {pending && (
        <Button
          small
          kind="primary"
          autoFocus={view.pending[pending]?.asked === view.me.id}
          onClick={() => send({ type: "pending.area", pending, inside: caught, at })}
        >
          These are inside
        </Button>
      )}
      {pending && table.isGm && (
        <IconButton small icon="close" label="Call it off" onClick={() => send({ type: "pending.cancel", pending })} />
      )}
    </div>
  );
}
