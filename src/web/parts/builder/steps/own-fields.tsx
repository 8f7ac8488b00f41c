import type { ReactNode } from "react";
import { ownFields, unmadeChoices } from "../../../../character/choices.ts";
import type { Data } from "../../../../game/document/data.ts";
import { labelOf } from "../../../../game/model/about.ts";
import type { Field } from "../../../../game/model/sheet/field.ts";
import type { Instance } from "../../../../rules/state/instance.ts";
import { accessTo } from "../../../../table/sheets/advance/access.ts";
import { classes } from "../../../ui/browser/classes.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Checkbox, Radios } from "../../../ui/controls/choice.tsx";
import { NumberField } from "../../../ui/controls/field.tsx";
import { safely } from "../../context/safely.ts";
import { FieldEditor } from "../../sheet/fields/field-editor.tsx";
import { reading } from "../../sheet/fields/reading.ts";
import { clearLocked, enter, savedNumber } from "../state/choosing.ts";
import { useBuilder } from "../state/context.ts";

/** What a player fills in freely for a thing, including the choices that it has unlocked. */
export function OwnFields({ instance, unlockedOnly }: { instance: Instance; unlockedOnly?: boolean }): ReactNode {
  const builder = useBuilder();
  const unmade = safely(() => unmadeChoices(instance)) ?? [];
  return ownFields(instance)
    .filter((field) => field !== instance.entityType.main && (field.when || !unlockedOnly))
    .map((field) => {
      if (safely(() => instance.applies(field))) {
        return (
          <div key={field.key} className={classes("builder-choice", unmade.includes(field) && "unmade")}>
            <FieldInput instance={instance} field={field} />
            {field.text && <p className="hint">{field.text}</p>}
          </div>
        );
      }
      return (
        instance.stored[field.index] !== undefined && (
          <Button key={field.key} small kind="danger" onClick={() => clearLocked(builder, instance, field)}>
            Clear {field.label}, which is locked
          </Button>
        )
      );
    });
}

const FEW = 4;

export function FieldInput({ instance, field }: { instance: Instance; field: Field }): ReactNode {
  const builder = useBuilder();
  const { of, choices, type } = field;
  const label = instance === instance.owner ? field.label : `${instance.name}: ${field.label.toLowerCase()}`;
  const set = (value: Data | undefined): void => enter(builder, instance, field, value);
  const access = accessTo(instance, field, builder.terms);

  if (access === "fixed") {
    return (
      <p>
        <span className="label">{label}</span> <b>{reading(instance, field)}</b>
      </p>
    );
  }
  if (access === "paid" && type.kind === "number") {
    const [value, min] = [instance.base(field.index) as number, savedNumber(builder, instance, field)];
    return <NumberField label={label} value={value} min={min} onCommit={set} />;
  }
  if (of && type.kind === "list") {
    const picked = instance.things(field).map(({ name }) => name);
    return (
      <fieldset className="field">
        <legend className="label">{label}</legend>
        {instance.owner.all(of).map(({ name }) => (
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
    return <FieldEditor instance={instance} field={field} label={label} onCommit={set} />;
  const worded = choices.map(({ key, text }) => ({
    value: key,
    label: text.toLowerCase() === key.toLowerCase().replaceAll("_", " ") ? text : `${labelOf(key)}: ${text}`,
  }));
  return <Radios label={label} value={safely(() => String(instance.get(field)))} choices={worded} onChange={set} />;
}
