import { type ReactNode, Suspense, useState } from "react";
import type { Fight } from "../../../combat/fight.ts";
import type { Actor } from "../../../rules/state/actor.ts";
import { lengthText } from "../../../rules/steps/action.ts";
import { Condition, Effects } from "../../parts/actors/condition.tsx";
import { menuOf, planOf } from "../../parts/actors/filled-action.ts";
import { oddsText, previewOf, remarksOf } from "../../parts/actors/forecast.ts";
import { type SeatAtTable, useTable } from "../../parts/context/table.ts";
import { TokenDialog } from "../../parts/turn/token-dialog.tsx";
import { IconButton } from "../../ui/controls/button.tsx";
import { Tag } from "../../ui/display/notice.tsx";
import { lazyPart } from "../../ui/overlays/lazy-part.ts";

const ActorMenu = lazyPart(() => import("../../parts/turn/actor-menu.tsx"), "gm");

interface SelectionProps {
  readonly id: string;
  readonly fight: Fight | undefined;
  readonly onClose: () => void;
}

/** The selected token, and how an attack on it would go. */
export default function Selection({ id, fight, onClose }: SelectionProps): ReactNode {
  const table = useTable();
  const { view, isGm, plays, actor } = table;
  const [editing, setEditing] = useState(false);
  const [seen, loaded] = [view.actors[id], actor(id)];
  if (!seen || !loaded) return null;
  const active = fight?.active?.actor;
  const own = fight?.actors().find((other) => view.actors[other.id]?.seat === view.me.id);
  const from = active && plays(active.id) ? active : own;
  const away = from && from !== loaded ? fight?.distance(from, loaded) : undefined;
  return (
    <div className="map-card row nowrap">
      <div className="grow" role="status">
        <b>{seen.name}</b> <Condition id={id} brief /> {seen.hidden && <Tag tone="warn">Hidden</Tag>}
        {away !== undefined && <span className="small-text"> · {lengthText(table, away)} away</span>}
        <Effects id={id} />
        {loaded === active && plays(id) && (
          <p className="hint">Drag it, tap a square, or use the arrow keys and Enter.</p>
        )}
        {fight && from && from === active && away !== undefined && seen.condition !== "out" && (
          <p className="hint">{prospects(table, fight, from, loaded)}</p>
        )}
      </div>
      {isGm ? (
        <Suspense>
          <ActorMenu id={id} />
        </Suspense>
      ) : (
        plays(id) && <IconButton small icon="edit" label="Choose a portrait" onClick={() => setEditing(true)} />
      )}
      <IconButton small icon="close" label="Deselect" onClick={onClose} />
      {editing && <TokenDialog actor={loaded} onClose={() => setEditing(false)} />}
    </div>
  );
}

/** The first of the game's attacks that the rules allow, or else why the first is refused. */
function prospects({ view }: SeatAtTable, fight: Fight, from: Actor, target: Actor): string {
  const plans = menuOf(fight, from)
    .filter(({ action }) => fight.game.roles.attacks.includes(action))
    .map((offer) => planOf(fight, offer, { [offer.action.target?.key ?? ""]: target.id }))
    .filter((plan) => plan.target === target);
  const plan = plans.find(({ refusal }) => refusal === undefined);
  if (!plan) return plans[0]?.refusal ?? "";
  const preview = previewOf(fight, plan);
  return `${remarksOf(preview, view)} ${plan.intent.offer.action.label}: ${oddsText(preview) || "in range"}.`;
}
