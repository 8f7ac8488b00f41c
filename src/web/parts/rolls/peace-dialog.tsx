import { type ReactNode, useState } from "react";
import type { DataMap } from "../../../game/document/data.ts";
import type { Offer } from "../../../rules/state/actor.ts";
import { lengthText } from "../../../rules/steps/action.ts";
import { NumberField } from "../../ui/controls/field.tsx";
import { planOf, targetsOf } from "../actors/filled-action.ts";
import { previewOf } from "../actors/forecast.ts";
import { likelyTarget } from "../actors/likely-target.ts";
import { useTable } from "../context/table.ts";
import { InputsForm } from "../inputs/inputs-form.tsx";
import { Rule } from "../sheet/fields/rule.tsx";
import { RollDialog, useSurroundings } from "./roll-dialog.tsx";

/** An action outside a fight. */
export default function PeaceDialog({ offer, onClose }: { offer: Offer; onClose: () => void }): ReactNode {
  const { action, source } = offer;
  const table = useTable();
  const surroundings = useSurroundings();
  const [data, setData] = useState<DataMap>({});
  const [typed, setTyped] = useState(1);
  const distance = action.distance === undefined ? undefined : typed;
  const likely = likelyTarget(surroundings, offer, targetsOf(surroundings, offer, table.view), table.view);
  const plan = planOf(
    surroundings,
    offer,
    likely && action.target ? { [action.target.key]: likely.id, ...data } : data,
    distance,
  );
  const preview = previewOf(surroundings, plan);
  return (
    <RollDialog
      title={action.label}
      verb={preview?.odds ? "Roll" : "Do it"}
      preview={preview}
      command={{ type: "act", actor: source.owner.id, action: offer.id, inputs: { ...plan.answers, distance } }}
      onClose={onClose}
    >
      <Rule about={action} />
      <InputsForm questions={plan.questions} data={data} onChange={setData} />
      {distance !== undefined && (
        <NumberField label={`Distance: ${lengthText(table, distance)}`} min={0} value={distance} onChange={setTyped} />
      )}
    </RollDialog>
  );
}
