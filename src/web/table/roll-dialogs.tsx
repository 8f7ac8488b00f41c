import { type ReactNode, useState } from "react";
import type { Check } from "../../game/checks.ts";
import type { DataMap } from "../../game/data.ts";
import { actionQuestions } from "../../rules/action.ts";
import type { Actor, Offer } from "../../rules/actor.ts";
import { checkQuestions } from "../../rules/check.ts";
import { type Ground, peace } from "../../rules/ground.ts";
import { loadActor } from "../../rules/load.ts";
import { type Preview, previewAction, previewCheck } from "../../rules/preview.ts";
import { Thing } from "../../rules/thing.ts";
import type { CommandOf } from "../../table/command.ts";
import { AudienceSelect } from "../log/audience.tsx";
import { Chance } from "../sheet/chance.tsx";
import { answersTo, givenOf, InputsForm } from "../sheet/inputs-form.tsx";
import { safely } from "../sheet/reading.ts";
import { Rule } from "../sheet/rule.tsx";
import { Button } from "../ui/button.tsx";
import { Select } from "../ui/choice.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { NumberField } from "../ui/field.tsx";
import { useTable } from "./context.ts";

interface CheckDialogProps {
  readonly actor: Actor;
  readonly check: Check;
  /** Already settled, such as the entry that was tapped. */
  readonly inputs: DataMap;
  readonly onClose: () => void;
}

export function CheckDialog({ actor, check, inputs, onClose }: CheckDialogProps): ReactNode {
  const { game } = useTable();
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
      <Rule about={check === game.roles.check && entry ? { text: entry.text, origin: undefined } : check} />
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

/** An action outside a fight. */
export function ActionDialog({ offer, onClose }: { offer: Offer; onClose: () => void }): ReactNode {
  const {
    action,
    source: { owner },
  } = offer;
  const ground = useGround();
  const [data, setData] = useState<DataMap>({});
  const [typedDistance, setDistance] = useState(1);
  const distance = action.distance === undefined ? undefined : typedDistance;
  const questions = safely(() => actionQuestions(ground, offer, givenOf(action.inputs, data, owner, ground))) ?? [];
  const inputs = answersTo(questions);
  const preview = safely(() =>
    previewAction(ground, { offer, inputs: givenOf(action.inputs, inputs, owner, ground), distance }),
  );
  return (
    <RollDialog
      title={action.label}
      verb={preview?.odds ? "Roll" : "Do it"}
      preview={preview}
      command={{ type: "act", actor: owner.id, action: offer.id, inputs: { ...inputs, distance } }}
      onClose={onClose}
    >
      <Rule about={action} />
      <InputsForm questions={questions} data={data} onChange={setData} />
      {distance !== undefined && <NumberField label="Distance" min={0} value={distance} onChange={setDistance} />}
    </RollDialog>
  );
}

interface RollDialogProps {
  readonly title: string;
  readonly verb: string;
  readonly preview: Preview | undefined;
  readonly command: CommandOf<"check" | "act">;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

function RollDialog({ title, verb, preview, command, onClose, children }: RollDialogProps): ReactNode {
  const { view, isGm, send } = useTable();
  const refused = preview?.refusal !== undefined;
  const { typesDice } = view.me;

  function roll(typed?: boolean): void {
    onClose();
    send({ ...command, typed, anyway: refused || undefined });
  }

  const actions = (
    <>
      <Chance preview={preview} />
      {view.allowsTypedDice && preview?.odds && (
        <Button onClick={() => roll(!typesDice)}>{typesDice ? "Roll for me" : "Real dice"}</Button>
      )}
      <Button type="submit" kind="primary" disabled={refused && !isGm} data-autofocus>
        {refused && isGm ? "Do it anyway" : verb}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} onSubmit={roll} actions={actions}>
      {children}
    </Dialog>
  );
}

function useGround(): Ground {
  const { view, actor } = useTable();
  return peace(Object.keys(view.actors).flatMap((id) => actor(id) ?? []));
}
