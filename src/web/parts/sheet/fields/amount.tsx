import { type ReactNode, useState } from "react";
import { LIMITS } from "../../../../table/limits.ts";
import { IconButton } from "../../../ui/controls/button.tsx";
import { Field, readNumber } from "../../../ui/controls/field.tsx";

interface AmountOptions {
  /** Whether it may be less than 0. Where buttons give the direction, a minus sign would reverse them. */
  readonly signed?: boolean;
  readonly autoFocus?: boolean;
}

interface Amount {
  /** A number, or a formula for the table to roll. There is none while the box is empty or wrong. */
  readonly amount: number | string | undefined;
  readonly box: ReactNode;
}

/** A box for an amount, which takes dice as well as a number. */
export function useAmount(label: string, { signed, autoFocus }: AmountOptions = {}): Amount {
  const [text, setText] = useState("1");
  const typed = readNumber(text) ?? text.trim();
  const error = !signed && typeof typed === "number" && typed < 0 ? "Leave out the minus sign." : undefined;
  const stepper = (icon: "minus" | "plus", verb: string, by: number): ReactNode => (
    <IconButton
      icon={icon}
      label={`${verb} ${label}`}
      tabIndex={-1}
      disabled={typeof typed !== "number" || (!signed && typed + by < 0)}
      onClick={() => setText(String(Number((Number(typed) + by).toFixed(6))))}
    />
  );
  const box = (
    <Field label={label} error={error} className="sheet-amount">
      {(control) => (
        <div className="number-field">
          {stepper("minus", "Lower", -1)}
          <input
            {...control}
            value={text}
            placeholder="5, or 2d6"
            maxLength={LIMITS.name}
            autoComplete="off"
            autoCapitalize="none"
            data-autofocus={autoFocus || undefined}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => setText(target.value)}
          />
          {stepper("plus", "Raise", 1)}
        </div>
      )}
    </Field>
  );
  return { amount: typed === "" || error ? undefined : typed, box };
}
