import { isInParty, travelers } from "../../../../table/scenes/party.ts";
import type { SeatAtTable } from "../../../parts/context/table.ts";

/** Who is brought to a scene. Without `actors`, the whole party. */
export interface Arrival {
  readonly actors?: readonly string[];
}

/** Brings them at once, unless they would explore wherever they were put: the GM is then asked for a place. */
export function bringToScene(
  { view, send }: SeatAtTable,
  { actors }: Arrival,
  askWhere: (arrival: Arrival) => void,
): void {
  const { id: scene, fog, isPicture } = view.scene;
  const isAnyoneHere = Object.entries(view.actors).some(([id, { place }]) => place && isInParty(view, id));
  const isReturning = (actors ?? travelers(view)).some((id) => view.gm?.scenes[scene]?.left.includes(id));
  if (view.map && fog === "sight" && !isPicture && !view.gm?.scenes[scene]?.entrance && !isAnyoneHere && !isReturning)
    askWhere({ actors });
  else send({ type: "scene.bring", scene, actors });
}
