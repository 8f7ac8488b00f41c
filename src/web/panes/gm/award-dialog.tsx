import { type ReactNode, useState } from "react";
import { PickActors, useParty } from "../../parts/actors/pick-actors.tsx";
import { useTable } from "../../parts/context/table.ts";
import { useAmount } from "../../parts/sheet/fields/amount.tsx";
import { Button } from "../../ui/controls/button.tsx";
import { Select } from "../../ui/controls/choice.tsx";
import { Dialog } from "../../ui/overlays/dialog.tsx";

/** Gives several characters the same thing at once: what the game lets a GM award, or what they can hoard. */
export default function AwardDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { game, send } = useTable();
  const { characters, played } = useParty();
  const { fields } = game.vocabulary.character;
  const hoards = fields.filter((it) => it.kind === "track" && !it.hidden && !it.max && !it.resets && !it.goesUp);
  const choices = [...new Set([...fields.filter(({ award }) => award), ...hoards])].map(({ key, label }) => ({
    value: key,
    label,
  }));
  const [actors, setActors] = useState<readonly string[]>(played);
  const [field, setField] = useState(choices[0]?.value);
  const { amount, box } = useAmount("How much more", { signed: true });
  if (field === undefined || characters.length === 0) {
    return (
      <Dialog title="Award" onClose={onClose}>
        <p>{field ? "There are no characters yet. Add some first." : "This game has nothing to award."}</p>
      </Dialog>
    );
  }
  const award = async (): Promise<unknown> =>
    amount !== undefined && (await send({ type: "actor.award", actors, field, amount })) && onClose();
  const actions = (
    <Button type="submit" kind="primary" disabled={actors.length === 0 || amount === undefined}>
      Award
    </Button>
  );
  return (
    <Dialog title="Award" onClose={onClose} onSubmit={award} actions={actions}>
      <PickActors label="Who gets it" among={characters} picked={actors} onChange={setActors} />
      <div className="gm-pair">
        <Select label="What" value={field} choices={choices} onChange={setField} />
        {box}
      </div>
    </Dialog>
  );
}
