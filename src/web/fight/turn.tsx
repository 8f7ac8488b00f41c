import { type ReactNode, type RefObject, useEffect, useRef } from "react";
import type { Fight } from "../../combat/fight.ts";
import { reachOf } from "../../combat/movement.ts";
import type { Actor } from "../../rules/actor.ts";
import { reading, safely } from "../sheet/reading.ts";
import { useTable } from "../table/context.ts";
import { Button } from "../ui/button.tsx";
import { classes } from "../ui/classes.ts";
import { Menu } from "../ui/menu.tsx";
import { Notice } from "../ui/notice.tsx";
import { ActionMenu } from "./action-menu.tsx";
import { reachText } from "./move-dialog.tsx";
import { lastStanding, present } from "./use-fight.ts";
import "./fight.css";

interface TurnProps {
  readonly fight: Fight;
  readonly aimed?: string | undefined;
  /** It shares the pane with the map. */
  readonly small?: boolean;
}

/** Whose turn it is, and for whoever plays them, all that they can do with it. */
export function Turn({ fight, aimed, small }: TurnProps): ReactNode {
  const table = useTable();
  const { view, isGm, plays, send } = table;
  const actor = fight.active?.actor;
  const isOwn = view.actors[actor?.id ?? ""]?.seat === view.me.id;
  const acting = actor && plays(actor.id) ? actor : undefined;
  const reach = acting && safely(() => reachOf(fight, acting));
  const waiting = present(view.fight).filter(
    (id) => id !== actor?.id && view.fight?.combatants[id]?.turn !== "done" && view.actors[id]?.condition !== "out",
  );
  const next = view.actors[waiting[0] ?? ""];
  const winner = isGm ? lastStanding(view) : undefined;
  const first = present(view.fight)[0];
  const heading = useTurnFocus(acting?.id);

  return (
    <section className={classes("fight-turn", acting && "acting")} aria-label="The turn">
      <div className="row nowrap">
        <div className="grow">
          <h2 ref={heading} tabIndex={-1}>
            {!actor ? "Nobody can act" : isOwn ? `Your turn, ${actor.name}` : `${actor.name}’s turn`}
          </h2>
          <p className="hint">
            {acting ? allowances(acting, reach ? reachText(table, reach) : "") : `Round ${fight.round}.`}
            {!acting &&
              next &&
              (next.seat === view.me.id ? <b className="accent"> You are next.</b> : ` ${next.name} is next.`)}
          </p>
        </div>
        {acting && (
          <>
            <Button small={small} onClick={() => send({ type: "fight.next", actor: acting.id })}>
              End turn
            </Button>
            <Menu
              small={small}
              label="Wait or flee"
              items={[
                {
                  label: next ? `Wait until after ${next.name}` : "Wait",
                  disabled: !next,
                  onSelect: () => send({ type: "fight.wait", actor: acting.id }),
                },
                { label: "Flee the fight", onSelect: () => send({ type: "fight.flee", actor: acting.id }) },
              ]}
            />
          </>
        )}
        {isGm && !actor && first && (
          <Button onClick={() => send({ type: "fight.next", actor: first })}>Next round</Button>
        )}
      </div>
      {acting && <ActionMenu key={acting.id} fight={fight} actor={acting} aimed={aimed} small={small} />}
      {winner !== undefined && (
        <Notice tone="good">
          <div className="row nowrap">
            <p className="grow">Only one side still stands: {winner}.</p>
            <Button small onClick={() => send({ type: "fight.end" })}>
              End the fight
            </Button>
          </div>
        </Notice>
      )}
    </section>
  );
}

/** What the turn still allows. */
function allowances(actor: Actor, moving: string): string {
  const tracks = actor.shape.fields.filter(
    (field) => field.resets === "turn" && !field.hidden && field !== actor.game.roles.movement,
  );
  return [moving, ...tracks.map((field) => `${field.label}: ${reading(actor, field)}.`)].join(" ");
}

/** The buttons of a turn go when it ends. Whoever is left with no focus gets it back here when their turn comes. */
function useTurnFocus(acting: string | undefined): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (acting && document.activeElement === document.body) heading.current?.focus();
  }, [acting]);
  return heading;
}
