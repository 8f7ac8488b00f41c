import type { ReactNode } from "react";
import { useId, useState } from "react";
import { offersOn } from "../../../rules/state/offers.ts";
import { LIMITS } from "../../../table/limits.ts";
import type { Command } from "../../../table/protocol/command.ts";
import { PickActors, useParty } from "../../parts/actors/pick-actors.tsx";
import { safely } from "../../parts/context/safely.ts";
import { useTable } from "../../parts/context/table.ts";
import { useSurroundings } from "../../parts/rolls/roll-dialog.tsx";
import { useAmount } from "../../parts/sheet/fields/amount.tsx";
import { Button } from "../../ui/controls/button.tsx";
import { TextField } from "../../ui/controls/field.tsx";
import { Dialog } from "../../ui/overlays/dialog.tsx";

/** The GM rests, harms, heals or affects several at once. Those who are played start chosen. */
export default function SeveralDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { view, game, actor, send } = useTable();
  const { characters, played } = useParty();
  const [actors, setActors] = useState<readonly string[]>(played.length > 0 ? played : characters);
  const [effect, setEffect] = useState("");
  const { amount, box } = useAmount("Amount");
  const surroundings = useSurroundings();
  const listId = useId();
  const finish = async (command: Command): Promise<unknown> => (await send(command)) && onClose();
  const chosen = actors.flatMap((id) => actor(id) ?? []);
  const offers = chosen.flatMap((it) =>
    (safely(() => offersOn(surroundings, it)) ?? []).filter(
      ({ source, action }) => source === it && action.inputs.length === 0,
    ),
  );
  const shared = new Map(view.fight ? [] : offers.map(({ id, action }) => [id, action.label]));
  const borne = new Set(actors.flatMap((id) => view.actors[id]?.effects ?? []));
  const harm = (heal: boolean): unknown =>
    amount !== undefined && finish({ type: "several.harm", actors, amount, heal });
  return (
    <Dialog title="Several at once" onClose={onClose}>
      <PickActors label="Who" among={Object.keys(view.actors)} picked={actors} onChange={setActors} />
      <div className="row">
        {[...shared].map(([action, label]) => (
          <Button key={action} kind="primary" onClick={() => finish({ type: "several.act", actors, action })}>
            {label}
          </Button>
        ))}
      </div>
      {game.roles.health && (
        <div className="row bottom">
          <div>{box}</div>
          <Button onClick={() => harm(false)}>Harm</Button>
          <Button onClick={() => harm(true)}>Heal</Button>
        </div>
      )}
      <div className="row bottom nowrap">
        <TextField
          label="Effect"
          className="grow"
          list={listId}
          maxLength={LIMITS.name}
          value={effect}
          onChange={setEffect}
        />
        <datalist id={listId}>
          {game.vocabulary.effects.entries.map(({ key, hidden }) => !hidden && <option key={key} value={key} />)}
        </datalist>
        <Button
          disabled={effect.trim() === ""}
          onClick={() => finish({ type: "several.effect", actors, name: effect })}
        >
          Start it
        </Button>
      </div>
      <div className="row">
        {[...borne].map((name) => (
          <Button key={name} small onClick={() => finish({ type: "several.effect", actors, name, ending: true })}>
            End {name}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
