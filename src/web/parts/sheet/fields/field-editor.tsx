import type { ReactNode } from "react";
import { shown } from "../../../../formula/explain/trace.ts";
import type { Data } from "../../../../game/document/data.ts";
import type { Field } from "../../../../game/model/sheet/field.ts";
import type { Instance } from "../../../../rules/state/instance.ts";
import { LIMITS } from "../../../../table/limits.ts";
import { Select, Switch } from "../../../ui/controls/choice.tsx";
import { NumberField, TextField } from "../../../ui/controls/field.tsx";
import { safely } from "../../context/safely.ts";

interface FieldEditorProps {
  readonly instance: Instance;
  readonly field: Field;
  readonly label?: string;
  /** `undefined` goes back to the default. `from` is the stored text that the typing began from, or `null`. */
  readonly onCommit: (value: Data | undefined, from?: Data) => unknown;
}

/** The control that suits a field's type. */
export function FieldEditor({ instance, field, label = field.label, onCommit }: FieldEditorProps): ReactNode {
  const { type, of, choices } = field;
  const value = safely(() => shown(instance.base(field.index)));
  const text = String(value ?? "");
  if (type.kind === "flag") return <Switch label={label} checked={value === true} onChange={onCommit} />;
  if (type.kind === "number") {
    const [min, max] = [field.min, field.max].map((bound) => bound && safely(() => instance.number(bound)));
    const number = typeof value === "number" ? value : undefined;
    return (
      <NumberField
        label={label}
        value={number}
        min={min}
        max={max}
        onCommit={onCommit}
        onClear={() => onCommit(undefined)}
      />
    );
  }
  const offered = of
    ? instance.owner.all(of).map(({ name }) => ({ value: name, label: name }))
    : choices.map((choice) => ({ value: choice.key, label: choice.text }));
  if (offered.length > 0) return <Select label={label} value={text} choices={offered} onChange={onCommit} />;
  const required = field === instance.entityType.name;
  const asStored = (from: string): Data => (from === text && instance.stored[field.index] === undefined ? null : from);
  return (
    <TextField
      label={label}
      maxLength={LIMITS.name}
      value={text}
      onCommit={(typed, from) => (typed.trim() || !required) && onCommit(typed.trim() || undefined, asStored(from))}
    />
  );
}
