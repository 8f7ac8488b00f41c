import { type ReactNode, useId } from "react";
import { buyGear, wares } from "../../character/gear.ts";
import { rebuilt } from "../../character/ledger.ts";
import type { DataMap } from "../../game/data.ts";
import type { Field } from "../../game/field.ts";
import { loadActor } from "../../rules/load.ts";
import { saveActor } from "../../rules/save.ts";
import type { Thing } from "../../rules/thing.ts";
import { fieldsOf, isBlank, reading } from "../sheet/reading.ts";
import { orFault } from "../sheet/safely.ts";
import { Section } from "../ui/page.tsx";
import { toast } from "../ui/toast.tsx";
import { useBench } from "./context.ts";
import { OwnFields } from "./own-fields.tsx";

/** One of a list, for a field that holds just one. */
export function PickOne({ field }: { field: Field }): ReactNode {
  const { ledger, replace } = useBench();
  const { actor } = ledger;
  const name = useId();
  const [held] = actor.things(field);
  const listed = wares(actor, field);
  const choices = held && !listed.some((ware) => ware.name === held.name) ? [held, ...listed] : listed;

  function pick(picked: string): void {
    const { game } = actor;
    const swap = (bare: DataMap): DataMap => {
      const next = loadActor(game, "", bare);
      const ware = wares(next, field).find((each) => each.name === picked);
      const refusal = ware && buyGear(field, ware);
      if (refusal) toast(refusal, { tone: "bad" });
      return saveActor(next);
    };
    const data = orFault(() => rebuilt(loadActor(game, "", ledger.save()), swap));
    if (data instanceof Error) toast(data.message, { tone: "bad" });
    else replace(data);
  }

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
