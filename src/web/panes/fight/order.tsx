import { type ReactNode, Suspense } from "react";
import { shown } from "../../../rulebook/format.ts";
import { Condition, Effects } from "../../parts/actors/condition.tsx";
import { useTable } from "../../parts/context/table.ts";
import { colorOf, present, sidesOf } from "../../parts/context/use-fight.ts";
import { classes } from "../../ui/browser/classes.ts";
import { IconButton } from "../../ui/controls/button.tsx";
import { Tag } from "../../ui/display/notice.tsx";
import { lazyPart } from "../../ui/overlays/lazy-part.ts";
import { useReorder } from "./reorder.ts";

const ActorMenu = lazyPart(() => import("../../parts/turn/actor-menu.tsx"), "gm");

/** Everyone in the fight, first to act first. */
export function Order(): ReactNode {
  const { view, game, isGm, send } = useTable();
  const { isTurnless } = game.initiative;
  const { fight, actors } = view;
  const ids = present(fight);
  const sides = sidesOf(view);
  const reorder = useReorder(ids, (actor, before) => send({ type: "fight.reorder", actor, before }));

  return (
    <ol className="fight-order" aria-label="Turn order" ref={reorder.list}>
      {ids.map((id, index) => {
        const [seen, combatant] = [actors[id], fight?.combatants[id]];
        if (!seen || !combatant) return null;
        const { side, score, turn } = combatant;
        const active = id === fight?.active;
        return (
          <li
            key={id}
            className={classes(colorOf(sides, side), seen.condition === "out" && "out", reorder.markOf(index))}
            aria-current={active}
          >
            {isGm && (
              <IconButton
                small
                icon="grip"
                className="fight-grip"
                label={`Reorder ${seen.name}: drag, or press up or down`}
                {...reorder.handle(index)}
              />
            )}
            <span className="fight-score" title={isTurnless ? side : "Initiative"}>
              {!isTurnless && (seen.data ? shown(score) : "?")}
            </span>
            <div className="grow">
              <b className="fight-name">{seen.name}</b>{" "}
              <span className="fight-side">
                {side}
                {!active &&
                  turn !== "due" &&
                  seen.condition !== "out" &&
                  (turn === "done" ? " · has acted" : " · waiting")}
              </span>{" "}
              {seen.hidden && <Tag tone="warn">Hidden</Tag>}{" "}
              {seen.data && seen.condition === "out" && <Tag tone="bad">Out</Tag>}
              <Effects id={id} />
            </div>
            <div className="fight-health">
              <Condition id={id} />
            </div>
            <Suspense>{isGm && <ActorMenu id={id} />}</Suspense>
          </li>
        );
      })}
    </ol>
  );
}
