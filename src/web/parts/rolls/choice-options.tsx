import type { ReactNode } from "react";
import { useState } from "react";
import { percent, shown } from "../../../rulebook/format.ts";
import type { ChoiceOption, ChoiceQuestion } from "../../../table/state/state.ts";
import { Button, IconButton } from "../../ui/controls/button.tsx";
import { Switch } from "../../ui/controls/choice.tsx";
import { joined } from "../../ui/display/list.tsx";

interface Answering {
  readonly byDefault: readonly string[];
  readonly onAnswer: (...chosen: string[]) => unknown;
}

type Alike = Answering & { readonly options: readonly ChoiceOption[] };

export function OptionButton({ option, byDefault, onAnswer }: Answering & { option: ChoiceOption }): ReactNode {
  const { id, label, text, cost, amount, faces, chance } = option;
  const details = [faces?.join(", "), cost || amount, chance !== undefined && percent(chance)].filter(Boolean);
  return (
    <Button className="rolls-option" kind={byDefault.includes(id) ? "primary" : "plain"} onClick={() => onAnswer(id)}>
      <span>
        {label}
        {details.length > 0 && ` · ${details.join(" · ")}`}
        {text && <small>{text}</small>}
      </span>
    </Button>
  );
}

/** Steps through the amounts that are on offer. */
export function PickAmount({ options, ...answering }: Alike): ReactNode {
  const [at, setAt] = useState(
    Math.max(
      0,
      options.findIndex(({ id }) => answering.byDefault.includes(id)),
    ),
  );
  const option = options[at];
  if (!option) return null;
  return (
    <div className="row nowrap">
      <IconButton icon="minus" label={`Less: ${option.label}`} disabled={at === 0} onClick={() => setAt(at - 1)} />
      <OptionButton option={option} {...answering} />
      <IconButton
        icon="plus"
        label={`More: ${option.label}`}
        disabled={!options[at + 1]}
        onClick={() => setAt(at + 1)}
      />
    </div>
  );
}

/** Each die that may be thrown again is a switch, and the button takes those that are on. */
export function PickDice({ options, ...answering }: Alike): ReactNode {
  const countOf = (faces: readonly number[] | undefined, face: number): number =>
    faces?.filter((each) => each === face).length ?? 0;
  const dice = [...new Set(options.flatMap(({ faces = [] }) => faces))]
    .sort((a, b) => a - b)
    .flatMap((face) => Array<number>(Math.max(...options.map(({ faces }) => countOf(faces, face)))).fill(face));
  const usual = options.find(({ id }) => answering.byDefault.includes(id)) ?? options[0];
  const [on, setOn] = useState(dice.map((face, at) => countOf(dice.slice(0, at), face) < countOf(usual?.faces, face)));
  const picked = dice.filter((_, at) => on[at]).join();
  const option = options.find(({ faces }) => faces?.join() === picked);
  const most = Math.max(...options.map(({ faces = [] }) => faces.length));
  return (
    <div className="row">
      {joined(
        dice.map((face, at) => (
          <Button
            aria-pressed={on[at]}
            aria-label={`Throw the ${face} again`}
            className="square rolls-die"
            data-repeats
            onClick={() => setOn(on.with(at, !on[at]))}
          >
            {shown(face)}
          </Button>
        )),
      )}
      {option ? <OptionButton option={option} {...answering} /> : <span className="hint">Pick 1 to {most} dice.</span>}
    </div>
  );
}

export function PickSeveral({
  question,
  onAnswer,
}: Pick<Answering, "onAnswer"> & { question: ChoiceQuestion }): ReactNode {
  const [picked, setPicked] = useState<readonly string[]>([]);
  return (
    <>
      {question.options.map(({ id, label, text, cost }) => (
        <Switch
          key={id}
          label={cost ? `${label} · ${cost}` : label}
          hint={text}
          checked={picked.includes(id)}
          onChange={(isOn) => setPicked(isOn ? [...picked, id] : picked.filter((each) => each !== id))}
        />
      ))}
      <div>
        <Button kind="primary" disabled={picked.length !== question.pick} onClick={() => onAnswer(...picked)}>
          {picked.length === question.pick ? "Take these" : "Pick"} {question.pick}
        </Button>
      </div>
    </>
  );
}
