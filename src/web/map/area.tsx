import { type ReactNode, useState } from "react";
import { between } from "../../combat/combatant.ts";
import { lengthText } from "../../rules/action.ts";
import type { GameMap, Place } from "../../table/command.ts";
import type { View } from "../../table/view.ts";
import { present } from "../fight/use-fight.ts";
import { useTable } from "../table/context.ts";
import { Button } from "../ui/button.tsx";
import { snapped } from "./geometry.ts";
import type { Gesture } from "./gestures.ts";

/** A rolled area that waits for this seat to say who is inside. */
interface Area {
  readonly pending: string;
  readonly circle: { readonly center: Place; readonly radius: number };
  readonly gesture: Gesture;
}

/** It starts where the rule centers it, and can be put elsewhere. */
export function useArea(map: GameMap): Area | undefined {
  const { view } = useTable();
  const [moved, setMoved] = useState<{ pending: string; center: Place }>();
  for (const [pending, { question, asked }] of Object.entries(view.pending)) {
    if (question?.kind !== "area" || asked !== view.me.id || !view.fight?.placed) continue;
    const around = view.actors[question.around ?? ""]?.place ?? { x: 0, y: 0 };
    const put = ({ to }: { to: Place }): void => setMoved({ pending, center: snapped(to, map) });
    const center = moved?.pending === pending ? moved.center : around;
    return { pending, circle: { center, radius: question.radius }, gesture: { tap: put, drag: put } };
  }
  return undefined;
}

/** Measured as the rules measure. */
export function inside({ actors }: View, { center, radius }: Area["circle"]): string[] {
  return Object.entries(actors).flatMap(([id, { place }]) => (place && between(center, place) <= radius ? id : []));
}

export function Inside({ circle, pending }: { circle: Area["circle"]; pending?: string }): ReactNode {
  const table = useTable();
  const { view, send } = table;
  const caught = inside(view, circle).filter((id) => !pending || present(view.fight).includes(id));
  const names = caught.map((id) => view.actors[id]?.name).join(", ") || "nobody";
  return (
    <div className="map-card row nowrap">
      <div className="grow" role="status">
        <b>Within {lengthText(table, circle.radius)}:</b> {names}.
        {pending && <span className="hint">Tap or drag to move the circle.</span>}
      </div>
      {pending && (
        <Button kind="primary" autoFocus onClick={() => send({ type: "pending.area", pending, inside: caught })}>
          These are inside
        </Button>
      )}
    </div>
  );
}
