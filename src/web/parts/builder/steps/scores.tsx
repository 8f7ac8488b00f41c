import type { ReactNode } from "react";
import { applyMethod, givesScores, isScored, rollsDice } from "../../../../character/methods.ts";
import type { Method } from "../../../../game/model/building.ts";
import type { EntityType } from "../../../../game/model/sheet/entity-type.ts";
import type { Field } from "../../../../game/model/sheet/field.ts";
import { shown } from "../../../../rulebook/format.ts";
import type { Instance } from "../../../../rules/state/instance.ts";
import { accessTo } from "../../../../table/sheets/advance/access.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Select } from "../../../ui/controls/choice.tsx";
import { NumberField } from "../../../ui/controls/field.tsx";
import { safely } from "../../context/safely.ts";
import { fieldsOf, reading } from "../../sheet/fields/reading.ts";
import { enter, savedNumber } from "../state/choosing.ts";
import { useBuilder } from "../state/context.ts";
import { OwnFields } from "./own-fields.tsx";

/** The main numbers of a group: rolled, arranged, typed or bought, as the chosen method has it. */
export function Scores({ group }: { group: EntityType }): ReactNode {
  const { ledger, isNew, methods: picked, pickMethod, change, roll } = useBuilder();
  const { actor } = ledger;
  const { main } = group;
  const methods = actor.game.methods.filter((each) => each.for === group);
  const method = isNew ? (methods.find(({ key }) => key === picked[group.key]) ?? methods[0]) : undefined;
  const things = actor.all(group);
  if (!main) return null;
  const filled = isScored(actor, group);
  const isGiven = method !== undefined && givesScores(method);
  const rolled = isGiven ? filled : method?.sets.some(({ field }) => actor.get(field));

  function pick(key: string): void {
    const next = methods.find((each) => each.key === key);
    if (!next || !main) return;
    pickMethod(next);
    change(() => {
      // Scores are cleared on switching to a rolled method, so that they cannot pass for that method's rolls.
      if (next.roll) for (const instance of things) instance.set(main, undefined);
      if (rollsDice(next)) for (const { field } of next.sets) actor.set(field, undefined);
      else applyMethod(actor, next, []);
    });
  }

  async function throwDice(chosen: Method): Promise<void> {
    const totals = await roll(chosen);
    if (totals) change((next) => applyMethod(next.actor, chosen, totals));
  }

  return (
    <div className="stack">
      {method && (
        <div className="stack tight">
          <div className="row bottom nowrap">
            {methods.length > 1 && (
              <Select
                className="grow"
                label="Method"
                value={method.key}
                choices={methods.map(({ key, label }) => ({ value: key, label }))}
                onChange={pick}
              />
            )}
            {method.array && !filled && !rollsDice(method) && (
              <Button kind="primary" onClick={() => pick(method.key)}>
                Start from {method.array.map(shown).join(", ")}
              </Button>
            )}
            {rollsDice(method) && (
              <Button kind={rolled ? "plain" : "primary"} icon="die" onClick={() => throwDice(method)}>
                {rolled ? "Roll again" : "Roll"}
              </Button>
            )}
          </div>
          <p className="hint">{method.text || group.about.text}</p>
        </div>
      )}
      <ul className="builder-rows">
        {things.map((instance) => (
          <li key={instance.id} className="taken">
            <div className="row nowrap">
              <p className="grow">
                <b>{instance.name}</b> <span className="hint">{instance.text}</span>
              </p>
              {!isGiven && <ScoreField instance={instance} method={method} />}
              {isGiven && !(filled && method.arrange) && (
                <b className="builder-number">{filled ? reading(instance, main) : "—"}</b>
              )}
              {isGiven && filled && method.arrange && <Swap instance={instance} main={main} />}
              {fieldsOf(instance)
                .filter(({ kind, type }) => kind === "value" && type.kind === "number")
                .map((field) => (
                  <span key={field.key} className="builder-derived" title={field.label}>
                    <span className="sr-only">{field.label}</span> {(filled || !isGiven) && reading(instance, field)}
                  </span>
                ))}
            </div>
            <OwnFields instance={instance} />
          </li>
        ))}
      </ul>
    </div>
  );
}

export function ScoreField({ instance, method }: { instance: Instance; method?: Method | undefined }): ReactNode {
  const builder = useBuilder();
  const { main } = instance.entityType;
  if (!main) return null;
  const access = accessTo(instance, main, builder.terms);
  if (access === "fixed") return <b className="builder-number">{reading(instance, main)}</b>;
  const [min, max] = [main.min, main.max].map((bound) => bound && safely(() => instance.number(bound)));
  return (
    <NumberField
      hideLabel
      className="builder-score"
      label={instance.name}
      value={safely(() => instance.base(main.index) as number)}
      min={access === "paid" ? savedNumber(builder, instance, main) : (method?.min ?? min)}
      max={method?.max ?? max}
      onChange={(score) => enter(builder, instance, main, score)}
    />
  );
}

/** Picking another entry's score trades the two. */
function Swap({ instance, main }: { instance: Instance; main: Field }): ReactNode {
  const { change } = useBuilder();
  const all = instance.owner.all(instance.entityType);
  const score = (each: Instance): number => each.base(main.index) as number;

  function trade(id: string): void {
    const other = all.find((each) => each.id === id) ?? instance;
    const [mine, theirs] = [score(instance), score(other)];
    change(() => {
      instance.set(main, theirs);
      other.set(main, mine);
    });
  }

  const choices = all
    .toSorted((a, b) => score(b) - score(a))
    .map((each) => ({
      value: each.id,
      label: each === instance ? `${score(each)}` : `${score(each)}, from ${each.name}`,
    }));
  return (
    <Select
      hideLabel
      className="builder-swap"
      label={instance.name}
      value={instance.id}
      choices={choices}
      onChange={trade}
    />
  );
}
