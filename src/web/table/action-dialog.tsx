import { type ReactNode, useState } from "react";
import type { DataMap } from "../../game/data.ts";
import { actionQuestions } from "../../rules/action.ts";
import type { Offer } from "../../rules/actor.ts";
import { previewAction } from "../../rules/preview.ts";
import { answersTo, givenOf, InputsForm } from "../sheet/inputs-form.tsx";
import { Rule } from "../sheet/rule.tsx";
import { NumberField } from "../ui/field.tsx";
import { safely } from "../ui/safely.ts";
import { RollDialog, useGround } from "./roll-dialog.tsx";

/** An action outside a fight. */
export default function ActionDialog({ offer, onClose }: { offer: Offer; onClose: () => void }): ReactNode {
  const {
    action,
    source: { owner },
  } = offer;
  const ground = useGround();
  const [data, setData] = useState<DataMap>({});
  const [typedDistance, setDistance] = useState(1);
  const distance = action.distance === undefined ? undefined : typedDistance;
  const questions = safely(() => actionQuestions(ground, offer, givenOf(action.inputs, data, owner, ground))) ?? [];
  const inputs = answersTo(questions);
  const preview = safely(() =>
    previewAction(ground, { offer, inputs: givenOf(action.inputs, inputs, owner, ground), distance }),
  );
  return (
    <RollDialog
      title={action.label}
      verb={preview?.odds ? "Roll" : "Do it"}
      preview={preview}
      command={{ type: "act", actor: owner.id, action: offer.id, inputs: { ...inputs, distance } }}
      onClose={onClose}
    >
      <Rule about={action} />
      <InputsForm questions={questions} data={data} onChange={setData} />
      {distance !== undefined && <NumberField label="Distance" min={0} value={distance} onChange={setDistance} />}
    </RollDialog>
  );
}
