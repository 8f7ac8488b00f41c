import { type ReactNode, useState } from "react";
import { secureDice } from "../../formula/dice.ts";
import type { DataMap } from "../../game/data.ts";
import type { Actor } from "../../rules/actor.ts";
import { checkQuestions, rollCheck } from "../../rules/check.ts";
import { peace } from "../../rules/ground.ts";
import type { Note } from "../../rules/note.ts";
import { previewCheck } from "../../rules/preview.ts";
import { Scene } from "../../rules/scene.ts";
import { snapshot } from "../../rules/snapshot.ts";
import { orFault, safely } from "../sheet/safely.ts";
import "../log/log.css";
import { Notes } from "../log/note.tsx";
import { Chance } from "../sheet/chance.tsx";
import { givenOf, InputsForm } from "../sheet/inputs-form.tsx";
import { Button } from "../ui/button.tsx";
import { Select } from "../ui/choice.tsx";
import { Empty } from "../ui/empty.tsx";
import { Notice } from "../ui/notice.tsx";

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
    const restore = snapshot([actor]);
    const result = orFault(() => rollCheck(new Scene(secureDice(), notes), attempt));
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
        questions={safely(() => checkQuestions(attempt)) ?? []}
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
