import { type ReactNode, useState } from "react";
import { secureDice } from "../../../../formula/dice/dice.ts";
import type { DataMap } from "../../../../game/document/data.ts";
import { checkPrompts, rollCheck } from "../../../../rules/checks/check.ts";
import { previewCheck } from "../../../../rules/checks/preview.ts";
import type { Note } from "../../../../rules/notes/note.ts";
import { RunContext } from "../../../../rules/run-context.ts";
import type { Actor } from "../../../../rules/state/actor.ts";
import { valuesOf } from "../../../../rules/state/values.ts";
import { peace } from "../../../../rules/surroundings.ts";
import { orFault, safely } from "../../../parts/context/safely.ts";
import "../../../parts/notes/log.css";
import { Chance } from "../../../parts/inputs/chance.tsx";
import { givenOf, InputsForm } from "../../../parts/inputs/inputs-form.tsx";
import { Notes } from "../../../parts/notes/note.tsx";
import { Button } from "../../../ui/controls/button.tsx";
import { Select } from "../../../ui/controls/choice.tsx";
import { Empty } from "../../../ui/display/empty.tsx";
import { Notice } from "../../../ui/display/notice.tsx";

interface CheckTrialProps {
  readonly actor: Actor;
  readonly chosen: string | undefined;
  readonly data: DataMap;
  readonly onChange: (check: string, data: DataMap) => void;
}

/** A check with its exact odds. Rolling it leaves the character as it was. */
export function CheckTrial({ actor, chosen, data, onChange }: CheckTrialProps): ReactNode {
  const [rolled, setRolled] = useState<readonly Note[] | string>([]);
  const { checks, roles } = actor.game;
  const check = checks.find(({ key }) => key === chosen) ?? roles.check ?? checks[0];
  if (!check) return <Empty title="No checks yet">Under “checks:”, say what is rolled and when it succeeds.</Empty>;
  const attempt = { check, actor, inputs: givenOf(check.inputs, data, actor, peace([actor])) };
  const preview = orFault(() => previewCheck(attempt));

  function roll(): void {
    const notes: Note[] = [];
    const restore = valuesOf([actor]);
    const result = orFault(() => rollCheck(new RunContext(secureDice(), notes), attempt));
    restore();
    setRolled(result instanceof Error ? result.message : typeof result === "string" ? result : notes);
  }

  return (
    <>
      {checks.length > 1 && (
        <Select
          label="Check"
          value={check.key}
          choices={checks.map(({ key, label }) => ({ value: key, label }))}
          onChange={(key) => onChange(key, {})}
        />
      )}
      {check.text && <p className="hint">{check.text}</p>}
      <InputsForm
        questions={safely(() => checkPrompts(attempt)) ?? []}
        data={data}
        onChange={(next) => onChange(check.key, next)}
      />
      <div className="row nowrap workshop-chance">
        <div className="grow">
          {preview instanceof Error ? <p className="bad">{preview.message}</p> : <Chance preview={preview} />}
        </div>
        <Button kind="primary" icon="die" onClick={roll}>
          Roll
        </Button>
      </div>
      <div className="log-notes" aria-live="polite">
        {typeof rolled === "string" ? (
          <Notice tone="bad">{rolled}</Notice>
        ) : (
          <Notes notes={rolled} line={{ by: actor.name, names: { [actor.id]: actor.name } }} />
        )}
      </div>
    </>
  );
}
