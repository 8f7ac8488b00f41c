import { type ReactNode, Suspense, useMemo, useState } from "react";
import type { Fight } from "../../../combat/fight.ts";
import type { Reach } from "../../../combat/movement.ts";
import { reachOf } from "../../../combat/movement.ts";
import type { Actor, Offer } from "../../../rules/state/actor.ts";
import { classes } from "../../ui/browser/classes.ts";
import { Button } from "../../ui/controls/button.tsx";
import { lazyPart } from "../../ui/overlays/lazy-part.ts";
import { closeUp, menuOf, planOf } from "../actors/filled-action.ts";
import { safely } from "../context/safely.ts";
import { useTable } from "../context/table.ts";
import { MoveDialog } from "./move-dialog.tsx";

const ActionDialog = lazyPart(() => import("./action-dialog.tsx"));

export interface ActionMenuProps {
  readonly fight: Fight;
  readonly actor: Actor;
  /** The target picked on the map. */
  readonly aimed?: string | undefined;
  readonly small?: boolean;
  /** Starts a move on the map. Without this, a fight on a map has no button for moving. */
  readonly onMove?: (id: string, button: HTMLElement) => void;
}

interface Item {
  readonly offer: Offer;
  readonly spent: boolean;
}

const MOST_TRIED = 12;
/** A speed may rest on a secret number, such as a mount's. The table then judges each move. */
const UNKNOWN_REACH: Reach = { acting: Infinity, farthest: Infinity };

/** A button for each thing that the game lets an actor do. One that is spent is dimmed, and says why when pressed. */
export function ActionMenu({ fight, actor, aimed, small, onMove }: ActionMenuProps): ReactNode {
  const { send } = useTable();
  const [open, setOpen] = useState<string>();
  const [moving, setMoving] = useState(false);
  const menu = useMemo(
    () => menuOf(fight, actor).map((offer) => ({ offer, spent: isSpent(fight, offer) })),
    [fight, actor],
  );
  const reach = fight.placed && !onMove ? undefined : (safely(() => reachOf(fight, actor)) ?? UNKNOWN_REACH);
  const opened = open === undefined ? undefined : actor.offer(open);
  const isAttack = ({ offer }: Pick<Item, "offer">): boolean => fight.game.roles.attacks.includes(offer.action);

  /** Sends the active actor's own action at once if it has no inputs and is not spent. Others open a dialog. */
  function choose({ id, action, source }: Offer, spent: boolean): void {
    const isPlain = action.inputs.length === 0 && source === actor && !spent && fight.active?.actor === actor;
    if (isPlain) send({ type: "act", actor: actor.id, action: id, inputs: {} });
    else setOpen(id);
  }

  const button = ({ offer, spent }: Item): ReactNode => (
    <Button
      key={offer.id}
      small={small}
      kind={!spent && isAttack({ offer }) ? "primary" : "plain"}
      className={classes(spent && "spent")}
      title={offer.action.text || offer.source.text}
      onClick={() => choose(offer, spent)}
    >
      {offer.action.label}
    </Button>
  );

  return (
    <div className="fight-actions">
      {menu.filter(isAttack).map(button)}
      {reach && (
        <Button
          small={small}
          className={classes(reach.farthest <= 0 && "spent")}
          onClick={({ currentTarget }) => (fight.placed ? onMove?.(actor.id, currentTarget) : setMoving(true))}
        >
          Move
        </Button>
      )}
      {menu.filter((item) => !isAttack(item)).map(button)}
      <Suspense>
        {opened && <ActionDialog fight={fight} offer={opened} aimed={aimed} onClose={() => setOpen(undefined)} />}
      </Suspense>
      {moving && reach && <MoveDialog actor={actor} reach={reach} onClose={() => setMoving(false)} />}
    </div>
  );
}

/** It would be refused whomever it was aimed at, even with them close by. */
function isSpent(fight: Fight, offer: Offer): boolean {
  const close = closeUp(fight);
  const { target } = offer.action;
  const plan = planOf(close, offer, {});
  const others = plan.questions.find(({ input }) => input === target)?.choices ?? [];
  const refuses = ({ id }: { id: string }): boolean =>
    planOf(close, offer, { [target?.key ?? ""]: id }).refusal !== undefined;
  return plan.refusal !== undefined && others.slice(0, MOST_TRIED).every(refuses);
}
