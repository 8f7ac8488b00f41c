import type { ReactNode } from "react";
import { useContext } from "react";
import type { Drawn } from "../../../rules/random/tables.ts";
import { FOES, PARTY } from "../../../table/fights/sides.ts";
import { travelers } from "../../../table/scenes/party.ts";
import { Button } from "../../ui/controls/button.tsx";
import { TableContext } from "../context/table.ts";
import { sidesOf } from "../context/use-fight.ts";

/** Starts a fight with the creatures that a random table gave, or adds them to the one that is on. */
export default function Met({ met }: { met: NonNullable<Drawn["met"]> }): ReactNode {
  const table = useContext(TableContext);
  if (!table?.isGm) return null;
  const { view, send, openPane } = table;
  const foes = met.map(({ creature, count }) => ({ who: { creature }, count, side: FOES }));
  const isHere = (id: string): boolean => view.actors[id]?.away === undefined;
  const party = travelers(view)
    .filter(isHere)
    .map((actor) => ({ who: { actor }, side: PARTY }));

  async function start(): Promise<void> {
    const [, enemies = FOES] = sidesOf(view);
    const done = await send(
      view.fight
        ? { type: "fight.join", groups: foes.map((group) => ({ ...group, side: enemies })), grouped: true }
        : { type: "fight.start", groups: [...party, ...foes], grouped: true },
    );
    if (done) openPane("fight");
  }

  return (
    <Button small icon="fight" onClick={start}>
      {view.fight ? "Add them to the fight" : "Start the fight"}
    </Button>
  );
}
