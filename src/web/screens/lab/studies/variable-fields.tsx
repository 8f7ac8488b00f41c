import { type ReactNode, useMemo } from "react";
import type { Game } from "../../../../game/model/game.ts";
import { Select } from "../../../ui/controls/choice.tsx";
import { Field, NumberField, TextField } from "../../../ui/controls/field.tsx";
import type { LabSetup } from "../setup/setup.ts";
import { useKept } from "../work/use-kept.ts";
import { encounterVariables, sheetsIn, sheetVariables, type Variable } from "./variables.ts";

/** A prefix that marks a choice as a combatant's sheet. No setting's name starts with it. */
const SHEET = "=";

interface KnobSelectProps {
  readonly label: string;
  readonly knobs: readonly Pick<Variable, "name" | "label" | "group">[];
  readonly value: string | undefined;
  readonly onChange: (name: string) => void;
}

export function VariableSelect({ label, knobs, value, onChange }: KnobSelectProps): ReactNode {
  return (
    <Field label={label}>
      {(control) => (
        <select {...control} value={value} onChange={(event) => onChange(event.target.value)}>
          {[...new Set(knobs.map(({ group }) => group))].map((group) => (
            <optgroup key={group} label={group}>
              {knobs
                .filter((knob) => knob.group === group)
                .map((knob) => (
                  <option key={knob.name} value={knob.name}>
                    {knob.label}
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
      )}
    </Field>
  );
}

interface ValueProps {
  readonly label: string;
  readonly variable: Variable;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

export function VariableValue({ label, variable, value, onChange }: ValueProps): ReactNode {
  if (variable.choices) return <Select label={label} value={value} choices={variable.choices} onChange={onChange} />;
  return <NumberField label={label} value={Number(value)} onChange={(number) => onChange(String(number))} />;
}

export function VariableValues({ label, variable, value, onChange }: ValueProps): ReactNode {
  const hint = variable.choices ? undefined : "Such as 1 to 8, or 10 to 30 by 5, or a list with commas.";
  return <TextField label={label} hint={hint} value={value} onChange={onChange} />;
}

/** Lets the user pick anything about an encounter, down to a line of one combatant's sheet. */
export function useVariable(
  game: Game,
  setup: LabSetup,
  label: string,
  preferred: (variable: Variable) => boolean,
): [Variable, ReactNode] {
  const [picked, setPicked] = useKept(label, "");
  const [line, setLine] = useKept(`${label}/line`, "");
  const knobs = encounterVariables(game, setup);
  const sheets = sheetsIn(setup.encounter);
  const who = picked.slice(SHEET.length);
  const data = picked.startsWith(SHEET) ? sheets.get(who) : undefined;
  const lines = useMemo(() => (data ? sheetVariables(game, data) : []), [game, data]);
  const inner = lines.find(({ name }) => name === line) ?? lines[0];
  const outer = knobs.find(({ name }) => name === picked) ?? knobs.findLast(preferred) ?? (knobs[0] as Variable);
  const owners = [...sheets.keys()].map((name) => ({ name: SHEET + name, label: name, group: "On the sheet of" }));
  return [
    inner ? { ...inner, name: `${who}.${inner.name}`, label: `${inner.label} of ${who}` } : outer,
    <>
      <VariableSelect
        label={label}
        knobs={[...knobs, ...owners]}
        value={inner ? picked : outer.name}
        onChange={setPicked}
      />
      {inner && <VariableSelect label="On that sheet" knobs={lines} value={inner.name} onChange={setLine} />}
    </>,
  ];
}
