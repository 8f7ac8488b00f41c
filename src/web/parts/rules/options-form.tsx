import type { ReactNode } from "react";
import type { Option } from "../../../game/model/option.ts";
import type { Rules } from "../../../table/state/state.ts";
import { Radios, Switch } from "../../ui/controls/choice.tsx";
import { NumberField } from "../../ui/controls/field.tsx";

interface OptionsFormProps {
  readonly options: readonly Option[];
  /** Only those that differ from their defaults. */
  readonly values: Rules["options"];
  readonly onChange: (values: Rules["options"]) => void;
}

/** A game's options in plain words. */
export function OptionsForm({ options, values, onChange }: OptionsFormProps): ReactNode {
  const chosen = new Map(Object.entries(values));
  return options.map((option) => {
    const { key, label, text, choices } = option;
    const preset = written(option.default);
    const value = chosen.get(key) ?? preset;
    const shared = { label, hint: text };

    function set(next: Option["value"]): void {
      const others = [...chosen].filter(([name]) => name !== key);
      onChange(Object.fromEntries(written(next) === preset ? others : [...others, [key, written(next)]]));
    }

    if (typeof option.default === "boolean")
      return <Switch key={key} {...shared} checked={value === "yes"} onChange={set} />;
    if (choices.length === 0) return <NumberField key={key} {...shared} value={Number(value)} onChange={set} />;
    const worded = choices.map((choice) => ({ value: choice.key, label: choice.text }));
    return <Radios key={key} {...shared} value={value} choices={worded} onChange={set} />;
  });
}

function written(value: Option["value"]): string {
  return typeof value === "boolean" ? (value ? "yes" : "no") : String(value);
}
