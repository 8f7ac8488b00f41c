import { type ReactNode, useId } from "react";
import { wares } from "../../character/gear.ts";
import type { Field } from "../../game/field.ts";
import type { Thing } from "../../rules/thing.ts";
import { valueAt } from "../../table/patch.ts";
import { fieldsOf, isBlank, reading } from "../sheet/reading.ts";
import { Section } from "../ui/page.tsx";
import { chooseOrToast } from "./choosing.ts";
import { useBench } from "./context.ts";
import { OwnFields } from "./own-fields.tsx";

/** One of a list, for a field that holds just one. */
export function PickOne({ field }: { field: Field }): ReactNode {
  const bench = useBench();
  const { actor } = bench.ledger;
  const name = useId();
  const [held] = actor.things(field);
  const saved = valueAt(bench.terms.saved, [field.key, "name"]);
  const from = typeof saved === "string" ? saved : undefined;
  const listed = from === undefined || bench.terms.open ? wares(actor, field) : [];
  const choices = held && !listed.some((ware) => ware.name === held.name) ? [held, ...listed] : listed;

  const pick = (picked: string): void => chooseOrToast(bench, { kind: "pick", field: field.key, name: picked, from });

  if (choices.length === 0) return null;
  return (
    <Section title={field.label} level={3}>
      {field.text && <p className="hint">{field.text}</p>}
      <div className="grid builder-cards" role="radiogroup" aria-label={field.label}>
        {choices.map((choice) => (
          <label key={choice.name} className="card">
            <input type="radio" name={name} checked={choice.name === held?.name} onChange={() => pick(choice.name)} />
            <b>{choice.name}</b> <span className="small-text">{choice.text}</span>
            <Traits thing={choice} />
          </label>
        ))}
      </div>
      {held && <OwnFields thing={held} unlockedOnly />}
    </Section>
  );
}

function Traits({ thing }: { thing: Thing }): ReactNode {
  return fieldsOf(thing)
    .filter((field) => field.kind !== "track" && !isBlank(thing, field))
    .map((field) => (
      <span key={field.key} className="hint">
        <span className="caps">{field.label}</span> {reading(thing, field)}{" "}
      </span>
    ));
}
