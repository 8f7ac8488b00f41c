import { type ReactNode, useState } from "react";
import type { DataMap } from "../../game/data.ts";
import { lengthText } from "../../rules/action.ts";
import type { Offer } from "../../rules/actor.ts";
import { previewOf } from "../fight/forecast.ts";
import { likelyTarget } from "../fight/likely-target.ts";
import { planOf, targetsOf } from "../fight/plan.ts";
import { InputsForm } from "../sheet/inputs-form.tsx";
import { Rule } from "../sheet/rule.tsx";
import { useTable } from "../table/context.ts";
import { NumberField } from "../ui/field.tsx";
import { RollDialog, useGround } from "./roll-dialog.tsx";

/** An action outside a fight. */
export default function PeaceDialog({ offer, onClose }: { offer: Offer; onClose: () => void }): ReactNode {
  const { action, source } = offer;
  const table = useTable();
  const ground = useGround();
  const [data, setData] = useState<DataMap>({});
  const [typed, setTyped] = useState(1);
  const distance = action.distance === undefined ? undefined : typed;
  const likely = likelyTarget(ground, offer, targetsOf(ground, offer, table.view), table.view);
  const plan = planOf(
    ground,
    offer,
    likely && action.target ? { [action.target.key]: likely.id, ...data } : data,
    distance,
  );
  const preview = previewOf(ground, plan);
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
