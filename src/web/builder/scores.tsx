import type { ReactNode } from "react";
import { applyMethod, isScored, rollsDice } from "../../character/methods.ts";
import type { Method } from "../../game/building.ts";
import type { Field } from "../../game/field.ts";
import type { Shape } from "../../game/shape.ts";
import type { Thing } from "../../rules/thing.ts";
import { accessTo } from "../../table/advance/access.ts";
import { fieldsOf, reading } from "../sheet/reading.ts";
import { safely } from "../sheet/safely.ts";
import { Button } from "../ui/button.tsx";
import { Select } from "../ui/choice.tsx";
import { NumberField } from "../ui/field.tsx";
import { enter, savedNumber } from "./choosing.ts";
import { useBench } from "./context.ts";
import { OwnFields } from "./own-fields.tsx";

/** The main numbers of a group: rolled, arranged, typed or bought, as the chosen method has it. */
export function Scores({ group }: { group: Shape }): ReactNode {
  const { ledger, isNew, methods: picked, pickMethod, change, roll } = useBench();
  const { actor } = ledger;
  const { main } = group;
  const methods = actor.game.methods.filter((each) => each.for === group);
  const method = isNew ? (methods.find(({ key }) => key === picked[group.key]) ?? methods[0]) : undefined;
  const things = actor.all(group);
  if (!main) return null;
  const filled = isScored(actor, group);
  const rolled = method?.roll ? filled : method?.sets.some(({ field }) => actor.get(field));

  function pick(key: string): void {
    const next = methods.find((each) => each.key === key);
    if (!next || !main) return;
    pickMethod(next);
    change(() => {
      // Scores from one way of rolling must not pass for another's.
      if (next.roll) for (const thing of things) thing.set(main, undefined);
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
        {things.map((thing) => (
          <li key={thing.id} className="taken">
            <div className="row nowrap">
              <p className="grow">
                <b>{thing.name}</b> <span className="hint">{thing.text}</span>
              </p>
              {!method?.roll && <ScoreField thing={thing} method={method} />}
              {method?.roll && !(filled && method.arrange) && (
                <b className="builder-number">{filled ? reading(thing, main) : "—"}</b>
              )}
              {method?.roll && filled && method.arrange && <Swap thing={thing} main={main} />}
              {fieldsOf(thing)
                .filter(({ kind, type }) => kind === "value" && type.kind === "number")
                .map((field) => (
                  <span key={field.key} className="builder-derived" title={field.label}>
                    <span className="sr-only">{field.label}</span> {(filled || !method?.roll) && reading(thing, field)}
                  </span>
                ))}
            </div>
            <OwnFields thing={thing} />
          </li>
        ))}
      </ul>
    </div>
  );
}

export function ScoreField({ thing, method }: { thing: Thing; method?: Method | undefined }): ReactNode {
  const bench = useBench();
  const { main } = thing.shape;
  if (!main) return null;
  const access = accessTo(thing, main, bench.terms);
  if (access === "fixed") return <b className="builder-number">{reading(thing, main)}</b>;
  const [min, max] = [main.min, main.max].map((bound) => bound && safely(() => thing.number(bound)));
  return (
    <NumberField
      hideLabel
      className="builder-score"
      label={thing.name}
      value={safely(() => thing.base(main.index) as number)}
      min={access === "paid" ? savedNumber(bench, thing, main) : (method?.min ?? min)}
      max={method?.max ?? max}
      onChange={(score) => enter(bench, thing, main, score)}
    />
  );
}

/** Picking another entry's score trades the two. */
function Swap({ thing, main }: { thing: Thing; main: Field }): ReactNode {
  const { change } = useBench();
  const all = thing.owner.all(thing.shape);
  const score = (each: Thing): number => each.base(main.index) as number;

  function trade(id: string): void {
    const other = all.find((each) => each.id === id) ?? thing;
    const [mine, theirs] = [score(thing), score(other)];
    change(() => {
      thing.set(main, theirs);
      other.set(main, mine);
    });
  }

  const choices = all
    .toSorted((a, b) => score(b) - score(a))
    .map((each) => ({
      value: each.id,
      label: each === thing ? `${score(each)}` : `${score(each)}, from ${each.name}`,
    }));
  return (
    <Select hideLabel className="builder-swap" label={thing.name} value={thing.id} choices={choices} onChange={trade} />
  );
}
