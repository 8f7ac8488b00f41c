import { type ReactNode, useState } from "react";
import type { DataMap } from "../../../game/document/data.ts";
import type { Check } from "../../../game/model/play/check.ts";
import { checkPrompts } from "../../../rules/checks/check.ts";
import { previewCheck } from "../../../rules/checks/preview.ts";
import type { Actor } from "../../../rules/state/actor.ts";
import { Instance } from "../../../rules/state/instance.ts";
import { loadActor } from "../../../rules/state/load.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Select } from "../../ui/controls/choice.tsx";
import { Fold } from "../../ui/display/fold.tsx";
import { safely } from "../context/safely.ts";
import { useSheet } from "../context/sheet.ts";
import { useTable } from "../context/table.ts";
import { answersText, answersTo, givenOf, InputsForm } from "../inputs/inputs-form.tsx";
import { Rule } from "../sheet/fields/rule.tsx";
import { AudienceSelect } from "./audience.tsx";
import { RollDialog, useSurroundings } from "./roll-dialog.tsx";

interface CheckDialogProps {
  readonly actor: Actor;
  readonly check: Check;
  /** Already settled, such as the entry that was tapped. */
  readonly inputs: DataMap;
  readonly onClose: () => void;
}

export default function CheckDialog({ actor, check, inputs, onClose }: CheckDialogProps): ReactNode {
  const { game, audience } = useTable();
  const { inspect } = useSheet();
  const surroundings = useSurroundings();
  const [data, setData] = useState(inputs);
  const [against, setAgainst] = useState("");
  const [theirData, setTheirData] = useState(inputs);
  const rivals = check.opposed ? surroundings.actors().filter((other) => other !== actor) : [];
  const rival = rivals.find(({ id }) => id === against);

  const ask = (who: Actor, answers: DataMap): ReturnType<typeof checkPrompts> =>
    safely(() =>
      checkPrompts(
        { check, actor: who, inputs: givenOf(check.inputs, answers, who, surroundings) },
        !!rival,
        surroundings,
      ),
    ) ?? [];
  const questions = ask(actor, data);
  // A blank sheet stands in for a secret one, to list what could be rolled.
  const theirs = rival
    ? ask(rival.unknown ? loadActor(game, rival.id, {}) : rival, theirData).filter(({ input }) => input.of)
    : [];
  const [mine, their] = [answersTo(questions), answersTo(theirs)];
  const opponent = rival && { actor: rival, inputs: givenOf(check.inputs, their, rival, surroundings) };
  const tapped = questions.find(({ input }) => Object.hasOwn(inputs, input.key));
  const asked = questions.filter((question) => check !== game.roles.check || question !== tapped);
  // The first entry to choose is what is rolled, unless a tap has settled that.
  const lead = check === game.roles.check && tapped ? undefined : asked.find(({ input }) => input.of);
  const folded = asked.filter((question) => question !== lead);
  const summary = [answersText(folded), rival && `Against ${rival.name}`, audience !== "public" && "In private"];
  const entry = tapped?.value instanceof Instance ? tapped.value : undefined;

  return (
    <RollDialog
      title={entry && check === game.roles.check ? entry.name : check.label}
      verb="Roll"
      preview={safely(() =>
        previewCheck(
          { check, actor, inputs: givenOf(check.inputs, mine, actor, surroundings), opponent },
          surroundings,
        ),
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
      <InputsForm questions={lead ? [lead] : []} data={data} onChange={setData} />
      <Fold summary={summary.filter(Boolean).join(" · ")}>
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
        <InputsForm questions={folded} data={data} onChange={setData} />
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
      </Fold>
    </RollDialog>
  );
}
