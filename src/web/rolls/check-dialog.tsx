import { type ReactNode, useState } from "react";
import type { Check } from "../../game/checks.ts";
import type { DataMap } from "../../game/data.ts";
import type { Actor } from "../../rules/actor.ts";
import { checkQuestions } from "../../rules/check.ts";
import { loadActor } from "../../rules/load.ts";
import { previewCheck } from "../../rules/preview.ts";
import { Thing } from "../../rules/thing.ts";
import { AudienceSelect } from "../log/audience.tsx";
import { useSheet } from "../sheet/context.ts";
import { answersTo, givenOf, InputsForm } from "../sheet/inputs-form.tsx";
import { Rule } from "../sheet/rule.tsx";
import { safely } from "../sheet/safely.ts";
import { useTable } from "../table/context.ts";
import { Button } from "../ui/button.tsx";
import { Select } from "../ui/choice.tsx";
import { RollDialog, useGround } from "./roll-dialog.tsx";

interface CheckDialogProps {
  readonly actor: Actor;
  readonly check: Check;
  /** Already settled, such as the entry that was tapped. */
  readonly inputs: DataMap;
  readonly onClose: () => void;
}

export default function CheckDialog({ actor, check, inputs, onClose }: CheckDialogProps): ReactNode {
  const { game } = useTable();
  const { inspect } = useSheet();
  const ground = useGround();
  const [data, setData] = useState(inputs);
  const [against, setAgainst] = useState("");
  const [theirData, setTheirData] = useState(inputs);
  const rivals = check.opposed ? ground.actors().filter((other) => other !== actor) : [];
  const rival = rivals.find(({ id }) => id === against);

  const ask = (who: Actor, answers: DataMap): ReturnType<typeof checkQuestions> =>
    safely(() =>
      checkQuestions({ check, actor: who, inputs: givenOf(check.inputs, answers, who, ground) }, !!rival, ground),
    ) ?? [];
  const questions = ask(actor, data);
  // A blank sheet stands in for a secret one, to list what could be rolled.
  const theirs = rival
    ? ask(rival.unknown ? loadActor(game, rival.id, {}) : rival, theirData).filter(({ input }) => input.of)
    : [];
  const [mine, their] = [answersTo(questions), answersTo(theirs)];
  const opponent = rival && { actor: rival, inputs: givenOf(check.inputs, their, rival, ground) };
  const tapped = questions.find(({ input }) => Object.hasOwn(inputs, input.key));
  const entry = tapped?.value instanceof Thing ? tapped.value : undefined;

  return (
    <RollDialog
      title={entry && check === game.roles.check ? entry.name : check.label}
      verb="Roll"
      preview={safely(() =>
        previewCheck({ check, actor, inputs: givenOf(check.inputs, mine, actor, ground), opponent }, ground),
      )}
      command={{
        type: "check",
        actor: actor.id,
        check: check.key,
        inputs: mine,
        opponent: rival && { actor: rival.id, inputs: their },
      }}
      onClose={onClose}
    >
      {entry && check === game.roles.check ? (
        <div className="row spread nowrap">
          <p className="hint grow">{entry.text || check.text}</p>
          <Button kind="quiet" small onClick={() => inspect(entry)}>
            Details
          </Button>
        </div>
      ) : (
        <Rule about={check} />
      )}
      <InputsForm
        questions={questions.filter((question) => check !== game.roles.check || question !== tapped)}
        data={data}
        onChange={setData}
      />
      <div className="inputs">
        {rivals.length > 0 && (
          <Select
            label="Opposed by"
            value={against}
            choices={[{ value: "", label: "Nobody" }, ...rivals.map(({ id, name }) => ({ value: id, label: name }))]}
            onChange={setAgainst}
          />
        )}
        <AudienceSelect />
      </div>
      <InputsForm
        questions={theirs.map((question) => ({
          ...question,
          input: { ...question.input, label: `Their ${question.input.label.toLowerCase()}` },
        }))}
        data={theirData}
        onChange={setTheirData}
      />
    </RollDialog>
  );
}
