import { type ReactNode, useId } from "react";
import { wares } from "../../../../character/gear.ts";
import type { Field } from "../../../../game/model/sheet/field.ts";
import type { Instance } from "../../../../rules/state/instance.ts";
import { valueAt } from "../../../../table/state/patch.ts";
import { Section } from "../../../ui/display/page.tsx";
import { fieldsOf, isBlank, reading } from "../../sheet/fields/reading.ts";
import { chooseOrToast } from "../state/choosing.ts";
import { useBuilder } from "../state/context.ts";
import { OwnFields } from "./own-fields.tsx";

/** One of a list, for a field that holds just one. */
export function PickOne({ field }: { field: Field }): ReactNode {
  const builder = useBuilder();
  const { actor } = builder.ledger;
  const name = useId();
  const [held] = actor.things(field);
  const saved = valueAt(builder.terms.saved, [field.key, "name"]);
  const from = typeof saved === "string" ? saved : undefined;
  const listed = from === undefined || builder.terms.open ? wares(actor, field) : [];
  const choices = held && !listed.some((ware) => ware.name === held.name) ? [held, ...listed] : listed;

  const pick = (picked: string): void => chooseOrToast(builder, { kind: "pick", field: field.key, name: picked, from });

  if (choices.length === 0) return null;
  return (
    <Section title={field.label} level={3}>
      {field.text && <p className="hint">{field.text}</p>}
      <div className="grid builder-cards" role="radiogroup" aria-label={field.label}>
        {choices.map((choice) => (
          <label key={choice.name} className="card">
            <input type="radio" name={name} checked={choice.name === held?.name} onChange={() => pick(choice.name)} />
            <b>{choice.name}</b> <span className="small-text">{choice.text}</span>
            <Traits instance={choice} />
          </label>
        ))}
      </div>
      {held && <OwnFields instance={held} unlockedOnly />}
    </Section>
  );
}

function Traits({ instance }: { instance: Instance }): ReactNode {
  return fieldsOf(instance)
    .filter((field) => field.kind !== "track" && !isBlank(instance, field))
    .map((field) => (
      <span key={field.key} className="hint">
        <span className="caps">{field.label}</span> {reading(instance, field)}{" "}
      </span>
    ));
}
