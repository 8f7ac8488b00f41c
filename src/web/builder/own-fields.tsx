import type { ReactNode } from "react";
import { ownFields, unmadeChoices } from "../../character/choices.ts";
import type { Data } from "../../game/data.ts";
import type { Field } from "../../game/field.ts";
import type { Thing } from "../../rules/thing.ts";
import { accessTo } from "../../table/advance/access.ts";
import { FieldEditor } from "../sheet/field-editor.tsx";
import { reading } from "../sheet/reading.ts";
import { safely } from "../sheet/safely.ts";
import { Button } from "../ui/button.tsx";
import { Checkbox, Radios } from "../ui/choice.tsx";
import { classes } from "../ui/classes.ts";
import { NumberField } from "../ui/field.tsx";
import { titled } from "../ui/format.ts";
import { clearLocked, enter, savedNumber } from "./choosing.ts";
import { useBench } from "./context.ts";

/** What a player fills in freely for a thing, including the choices that it has unlocked. */
export function OwnFields({ thing, unlockedOnly }: { thing: Thing; unlockedOnly?: boolean }): ReactNode {
  const bench = useBench();
  const unmade = safely(() => unmadeChoices(thing)) ?? [];
  return ownFields(thing)
    .filter((field) => field !== thing.shape.main && (field.when || !unlockedOnly))
    .map((field) => {
      if (safely(() => thing.applies(field))) {
        return (
          <div key={field.key} className={classes("builder-choice", unmade.includes(field) && "unmade")}>
            <FieldInput thing={thing} field={field} />
            {field.text && <p className="hint">{field.text}</p>}
          </div>
        );
      }
      return (
        thing.stored[field.index] !== undefined && (
          <Button key={field.key} small kind="danger" onClick={() => clearLocked(bench, thing, field)}>
            Clear {field.label}, which is locked
          </Button>
        )
      );
    });
}

const FEW = 4;

export function FieldInput({ thing, field }: { thing: Thing; field: Field }): ReactNode {
  const bench = useBench();
  const { of, choices, type } = field;
  const label = thing === thing.owner ? field.label : `${thing.name}: ${field.label.toLowerCase()}`;
  const set = (value: Data | undefined): void => enter(bench, thing, field, value);
  const access = accessTo(thing, field, bench.terms);

  if (access === "fixed") {
    return (
      <p>
        <span className="label">{label}</span> <b>{reading(thing, field)}</b>
      </p>
    );
  }
  if (access === "paid" && type.kind === "number") {
    const [value, min] = [thing.base(field.index) as number, savedNumber(bench, thing, field)];
    return <NumberField label={label} value={value} min={min} onCommit={set} />;
  }
  if (of && type.kind === "list") {
    const picked = thing.things(field).map(({ name }) => name);
    return (
      <fieldset className="field">
        <legend className="label">{label}</legend>
        {thing.owner.all(of).map(({ name }) => (
          <Checkbox
            key={name}
            label={name}
            checked={picked.includes(name)}
            onChange={(on) => set(on ? [...picked, name] : picked.filter((other) => other !== name))}
          />
        ))}
      </fieldset>
    );
  }
  if (choices.length === 0 || choices.length > FEW)
    return <FieldEditor thing={thing} field={field} label={label} onCommit={set} />;
  const worded = choices.map(({ key, text }) => ({
    value: key,
    label: text.toLowerCase() === key.toLowerCase().replaceAll("_", " ") ? text : `${titled(key)}: ${text}`,
  }));
  return <Radios label={label} value={safely(() => String(thing.get(field)))} choices={worded} onChange={set} />;
}
