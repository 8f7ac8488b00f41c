import type { ReactNode } from "react";
import type { DataMap } from "../../../game/document/data.ts";
import { inputData } from "../../../rules/checks/input-data.ts";
import type { InputPrompt } from "../../../rules/checks/inputs.ts";
import { inOrder } from "../../parts/inputs/inputs-form.tsx";
import { Button } from "../../ui/controls/button.tsx";
import { Select, type SelectItem } from "../../ui/controls/choice.tsx";

interface TheirChoiceProps {
  readonly question: InputPrompt;
  readonly data: DataMap;
  readonly onChange: (data: DataMap) => void;
}

/** An entry that the GM may fix, or leave to each player. */
export function TheirChoice({ question, data, onChange }: TheirChoiceProps): ReactNode {
  const { key, label } = question.input;
  return (
    <Select
      label={label}
      value={String(data[key] ?? "")}
      choices={[{ value: "", label: "Player’s choice" }, ...choicesOf(question)]}
      onChange={(name) => onChange({ ...data, [key]: name || undefined })}
    />
  );
}

interface AlsoAcceptProps {
  readonly question: InputPrompt;
  readonly names: readonly string[];
  readonly onChange: (names: readonly string[]) => void;
}

/** Other entries that may stand in for the one called for. */
export function AlsoAccept({ question, names, onChange }: AlsoAcceptProps): ReactNode {
  return (
    <div className="stack tight">
      <Select
        label="Also accept"
        placeholder={names.length > 0 ? "Add another…" : `No other ${question.input.label.toLowerCase()}`}
        value={undefined}
        choices={choicesOf(question).filter(
          ({ value }) => !names.includes(value) && value !== inputData(question.value),
        )}
        onChange={(name) => onChange([...names, name])}
      />
      {names.length > 0 && (
        <div className="row">
          {names.map((name) => (
            <Button
              key={name}
              small
              icon="close"
              aria-label={`Do not accept ${name}`}
              onClick={() => onChange(names.filter((it) => it !== name))}
            >
              {name}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

function choicesOf(question: InputPrompt): SelectItem[] {
  return inOrder(question).map(({ name }) => ({ value: name, label: name }));
}
