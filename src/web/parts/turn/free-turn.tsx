import type { ReactNode } from "react";
import { classes } from "../../ui/browser/classes.ts";
import { Select } from "../../ui/controls/choice.tsx";
import { Menu } from "../../ui/overlays/menu.tsx";
import { useTable } from "../context/table.ts";
import { actingAs, present } from "../context/use-fight.ts";
import type { ActionMenuProps } from "./action-menu.tsx";
import { ActionMenu } from "./action-menu.tsx";
import { Latest } from "./latest.tsx";

/** What takes the place of a turn in a fight that has none: this seat's own act whenever they like. */
export function FreeTurn({ fight, ...menu }: Omit<ActionMenuProps, "actor">): ReactNode {
  const { view, isGm, plays, send } = useTable();
  const actor = fight.active?.actor;
  const own = fight.order.filter((it) => it.standing && plays(it.actor.id));
  const [first] = present(view.fight);
  return (
    <section className={classes("fight-turn", actor && "acting")} aria-label="The turn">
      <div className="row nowrap">
        <h2 className="grow">{actor && own.length === 1 ? `${actor.name} may act` : "Anyone may act"}</h2>
        {own.length > 1 && (
          <Select
            label="Who acts"
            hideLabel
            value={actor?.id ?? ""}
            choices={own.map(({ actor: { id, name } }) => ({ value: id, label: name }))}
            onChange={actingAs.set}
          />
        )}
        <Menu
          small={menu.small}
          label="More for the fight"
          items={[
            isGm &&
              first !== undefined && {
                label: "Next round",
                onSelect: () => send({ type: "fight.next", actor: first, round: fight.round }),
              },
            actor !== undefined && {
              label: "Flee the fight",
              onSelect: () => send({ type: "fight.flee", actor: actor.id }),
            },
          ]}
        />
      </div>
      {actor && <ActionMenu key={actor.id} fight={fight} actor={actor} {...menu} />}
      <Latest />
    </section>
  );
}
