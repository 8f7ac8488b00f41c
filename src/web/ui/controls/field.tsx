import { type ComponentProps, type KeyboardEvent, type ReactNode, useId } from "react";
import { classes } from "../browser/classes.ts";
import { IconButton } from "./button.tsx";
import { useTypedText } from "./use-typed-text.ts";

export interface Labeled {
  readonly label: string;
  /** Keeps the label for screen readers alone. */
  readonly hideLabel?: boolean;
  readonly hint?: ReactNode;
  readonly error?: string;
  readonly disabled?: boolean;
  readonly className?: string;
}

interface Control {
  readonly id: string;
  readonly disabled: boolean | undefined;
  readonly "aria-describedby": string | undefined;
  readonly "aria-invalid": boolean | undefined;
}

/** A label, a hint and an error around any control. */
export function Field(props: Labeled & { children: (control: Control) => ReactNode }): ReactNode {
  const { label, hideLabel, hint, error, disabled, className, children } = props;
  const id = useId();
  const help = error || hint;
  return (
    <div className={classes("field", className)}>
      <label htmlFor={id} className={hideLabel ? "sr-only" : "label"}>
        {label}
      </label>
      {children({
        id,
        disabled,
        "aria-describedby": help ? `${id}-help` : undefined,
        "aria-invalid": !!error || undefined,
      })}
      {help && (
        <p id={`${id}-help`} className={classes("hint", !!error && "bad")} role={error ? "alert" : undefined}>
          {help}
        </p>
      )}
    </div>
  );
}

interface Edited<T> extends Labeled {
  /** On every keystroke: for state that is kept in the page. */
  readonly onChange?: (value: T) => void;
  readonly placeholder?: string;
  /** Takes the focus when its dialog opens. */
  readonly autoFocus?: boolean;
}

interface TextProps extends Edited<string>, Pick<ComponentProps<"input">, "maxLength" | "type" | "list" | "inputMode"> {
  readonly value: string;
  /** Makes it a box of several lines. */
  readonly rows?: number;
  /**
   * On Enter or on leaving the field: for state that is shared. Return the promise of sending it.
   * `from` is the text that the typing began from.
   */
  readonly onCommit?: (value: string, from: string) => unknown;
}

export function TextField(props: TextProps): ReactNode {
  const { value, onChange, onCommit, rows, placeholder, maxLength, type, list, inputMode, autoFocus } = props;
  const draft = useTypedText(value, (text, from) => onCommit?.(text, from), rows !== undefined);
  const shared = {
    value: draft.text,
    placeholder,
    maxLength,
    inputMode,
    autoComplete: "off",
    "data-autofocus": autoFocus || undefined,
    onBlur: draft.finish,
    onChange({ target }: { target: { value: string } }): void {
      if (onCommit) draft.type(target.value);
      onChange?.(target.value);
    },
  };
  return (
    <Field {...props}>
      {(control) =>
        rows ? (
          <textarea {...control} {...shared} rows={rows} />
        ) : (
          <input
            {...control}
            {...shared}
            type={type}
            list={list}
            onKeyDown={(e) => e.key === "Enter" && draft.finish()}
          />
        )
      }
    </Field>
  );
}

interface NumberProps extends Edited<number> {
  readonly value: number | undefined;
  readonly min?: number;
  readonly max?: number;
  readonly step?: number;
  /** On Enter or on leaving the field: for state that is shared. Return the promise of sending it. */
  readonly onCommit?: (value: number) => unknown;
  /** Called when the field is emptied. Without it, an emptied field goes back to its value. */
  readonly onClear?: () => unknown;
  /** Leaves out the minus and plus buttons. */
  readonly bare?: boolean;
}

const NOT_A_NUMBER = "Type a number.";

export function NumberField(props: NumberProps): ReactNode {
  const { label, value, onChange, onCommit, onClear, placeholder, autoFocus, bare, disabled } = props;
  const { min = -Infinity, max = Infinity, step = 1 } = props;
  const clamp = (number: number): number => Math.min(max, Math.max(min, number));
  const draft = useTypedText(value === undefined ? "" : String(value), (text) => {
    const number = readNumber(text);
    if (number === undefined) return text.trim() === "" ? onClear?.() : undefined;
    onChange?.(clamp(number));
    return onCommit?.(clamp(number));
  });
  const shown = readNumber(draft.text) ?? value ?? 0;
  // Text that is no number, or too high, stays in the field and stops its form, which would otherwise send the last number.
  const isUnread = readNumber(draft.text) === undefined && !/^\s*[-+−]?[.,]?\s*$/.test(draft.text);
  const isTooMuch = (readNumber(draft.text) ?? max) > max && shown !== value;
  const fault = isUnread ? NOT_A_NUMBER : isTooMuch ? `At most ${max}.` : undefined;
  const finish = fault ? undefined : draft.finish;

  function type(text: string): void {
    draft.type(text);
    const number = readNumber(text);
    if (number !== undefined && number === clamp(number)) onChange?.(number);
  }

  function nudge(by: number): void {
    draft.type(String(clamp(Number((shown + by).toFixed(6)))));
    draft.finish();
  }

  function press(event: KeyboardEvent): void {
    if (event.key === "Enter") finish?.();
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    nudge(event.key === "ArrowUp" ? step : -step);
  }

  const stepper = (icon: "minus" | "plus", verb: string, by: number): ReactNode =>
    !bare && (
      <IconButton
        icon={icon}
        label={`${verb} ${label}`}
        tabIndex={-1}
        disabled={disabled || clamp(shown + by) === shown}
        onClick={() => nudge(by)}
      />
    );

  return (
    <Field {...props} error={fault ?? props.error}>
      {(control) => (
        <div className="number-field">
          {stepper("minus", "Lower", -step)}
          <input
            {...control}
            ref={(input) => input?.setCustomValidity(fault ?? "")}
            role="spinbutton"
            aria-valuenow={value}
            aria-valuemin={props.min}
            aria-valuemax={props.max}
            // A phone's number pad has no minus sign.
            inputMode={min >= 0 ? "decimal" : undefined}
            autoComplete="off"
            placeholder={placeholder}
            data-autofocus={autoFocus || undefined}
            value={draft.text}
            onChange={(event) => type(event.target.value)}
            onFocus={(event) => event.target.select()}
            onBlur={finish}
            onKeyDown={press}
          />
          {stepper("plus", "Raise", step)}
        </div>
      )}
    </Field>
  );
}

/** Takes a true minus sign and a decimal comma, and commas between thousands. */
export function readNumber(text: string): number | undefined {
  const plain = text
    .trim()
    .replace("−", "-")
    .replace(/,(?=\d{3}\b)/g, "")
    .replace(",", ".");
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : undefined;
}
