import { type ReactNode, type RefObject, useEffect, useRef } from "react";
import { reachOf } from "../../../combat/movement.ts";
import type { Actor } from "../../../rules/state/actor.ts";
import { classes } from "../../ui/browser/classes.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Notice, Tag } from "../../ui/display/notice.tsx";
import { Menu } from "../../ui/overlays/menu.tsx";
import { safely } from "../context/safely.ts";
import { useTable } from "../context/table.ts";
import { lastStanding, present } from "../context/use-fight.ts";
import { reading } from "../sheet/fields/reading.ts";
import { ActionMenu, type ActionMenuProps } from "./action-menu.tsx";
import { FreeTurn } from "./free-turn.tsx";
import { GroupTurn } from "./group-turn.tsx";
import { Latest } from "./latest.tsx";
import { reachText } from "./move-dialog.tsx";
import "../actors/fight.css";

export function Turn(props: Omit<ActionMenuProps, "actor">): ReactNode {
  return props.fight.game.initiative.isTurnless ? <FreeTurn {...props} /> : <TakenTurn {...props} />;
}

/** Whose turn it is, and for whoever plays them, all that they can do with it. */
function TakenTurn({ fight, ...menu }: Omit<ActionMenuProps, "actor">): ReactNode {
  const { small } = menu;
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
  const isPlacingArea = Object.values(view.pending).some(
    ({ question }) => question?.kind === "area" && question.name === actor?.name,
  );
  const heading = useTurnFocus(acting?.id);
  const endTurn = (id: string): unknown => send({ type: "fight.next", actor: id, round: fight.round });

  return (
    <section className={classes("fight-turn", acting && "acting")} aria-label="The turn">
      <div className="row nowrap">
        <h2 ref={heading} tabIndex={-1} className="grow">
          {!actor
            ? isGm || view.scene.fog === "none"
              ? "Nobody can act"
              : "Something is out of sight"
            : isOwn
              ? `Your turn, ${actor.name}`
              : `${actor.name}’s turn`}
        </h2>
        {!acting &&
          next &&
          (next.seat === view.me.id ? (
            <Tag tone="accent">You are next</Tag>
          ) : (
            <span className="hint">Then {next.name}</span>
          ))}
        {acting && (
          <>
            {isGm && <GroupTurn fight={fight} small={small} />}
            <Button small={small} className="fight-end" disabled={isPlacingArea} onClick={() => endTurn(acting.id)}>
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
        {isGm && !actor && first && <Button onClick={() => endTurn(first)}>Next round</Button>}
      </div>
      {acting ? (
        <>
          <p className="hint">
            {isPlacingArea
              ? "Say who is inside the area first."
              : allowances(acting, reach ? reachText(table, reach) : "")}
          </p>
          <ActionMenu key={acting.id} fight={fight} actor={acting} {...menu} />
        </>
      ) : (
        <Latest />
      )}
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
  const tracks = actor.entityType.fields.filter(
    (field) => field.resets === "turn" && !field.hidden && field !== actor.game.roles.movement,
  );
  return [
    moving,
    ...tracks.map((field) => `${field.label}: ${reading(actor, field)}${field.goesUp ? "" : " left"}.`),
  ].join(" ");
}

/** The buttons of a turn go when it ends. Whoever is left with no focus gets it back here when their turn comes. */
function useTurnFocus(acting: string | undefined): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (acting && document.activeElement === document.body) heading.current?.focus();
  }, [acting]);
  return heading;
}
