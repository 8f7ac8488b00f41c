import { type ReactNode, useId } from "react";
import { classes } from "../browser/classes.ts";
import { Field, type Labeled } from "./field.tsx";

export interface SelectItem<T extends string = string> {
  readonly value: T;
  readonly label: string;
  readonly disabled?: boolean;
}

interface ChoiceProps<T extends string> extends Labeled {
  readonly value: T | undefined;
  readonly choices: readonly SelectItem<T>[];
  readonly onChange: (value: T) => void;
}

/** `placeholder` shows while the value is none of the choices. */
export function Select<T extends string>(props: ChoiceProps<T> & { placeholder?: string }): ReactNode {
  const { value, choices, onChange, placeholder = "Choose…" } = props;
  const chosen = choices.some((choice) => choice.value === value);
  function pick(picked: string): void {
    const choice = choices.find((each) => each.value === picked);
    if (choice) onChange(choice.value);
  }
  return (
    <Field {...props}>
      {(control) => (
        <select {...control} value={chosen ? value : ""} onChange={(event) => pick(event.target.value)}>
          {!chosen && (
            <option value="" disabled>
              {placeholder}
            </option>
          )}
          {choices.map((choice) => (
            <option key={choice.value} value={choice.value} disabled={choice.disabled}>
              {choice.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** A few choices, all on show. */
export function Segmented<T extends string>(props: ChoiceProps<T>): ReactNode {
  return <RadioGroup {...props} look="segmented" />;
}

/** A few choices that each take a sentence. */
export function Radios<T extends string>(props: ChoiceProps<T>): ReactNode {
  return <RadioGroup {...props} look="radios" />;
}

function RadioGroup<T extends string>(props: ChoiceProps<T> & { look: string }): ReactNode {
  const { label, hideLabel, hint, value, choices, onChange, disabled, className, look } = props;
  const name = useId();
  return (
    <fieldset className={classes("field", className)} disabled={disabled}>
      <legend className={hideLabel ? "sr-only" : "label"}>{label}</legend>
      <div className={look}>
        {choices.map((choice) => (
          <label key={choice.value} className={look === "radios" ? "toggle" : undefined}>
            <input
              type="radio"
              name={name}
              checked={choice.value === value}
              disabled={choice.disabled}
              onChange={() => onChange(choice.value)}
            />
            {choice.label}
          </label>
        ))}
      </div>
      {hint && <p className="hint">{hint}</p>}
    </fieldset>
  );
}

interface ToggleProps extends Labeled {
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

/** A setting that is on or off. */
export function Switch(props: ToggleProps): ReactNode {
  return <Toggle {...props} kind="switch" />;
}

/** One of several things that can be picked together. */
export function Checkbox(props: ToggleProps): ReactNode {
  return <Toggle {...props} kind="checkbox" />;
}

function Toggle(props: ToggleProps & { kind: "switch" | "checkbox" }): ReactNode {
  const { label, hideLabel, hint, checked, onChange, disabled, className, kind } = props;
  const id = useId();
  return (
    <label className={classes("toggle", className)}>
      <input
        type="checkbox"
        role={kind === "switch" ? kind : undefined}
        aria-labelledby={id}
        aria-describedby={hint ? `${id}-hint` : undefined}
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.target.checked)}
      />
      <span className={classes(hideLabel && "sr-only")}>
        <span id={id}>{label}</span>
        {hint && (
          <span id={`${id}-hint`} className="hint">
            {hint}
          </span>
        )}
      </span>
    </label>
  );
}
