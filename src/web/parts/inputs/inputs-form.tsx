import type { ReactNode } from "react";
import type { Data, DataMap } from "../../../game/document/data.ts";
import { labelOf } from "../../../game/model/about.ts";
import type { Input } from "../../../game/model/play/input.ts";
import { inputData, readGiven } from "../../../rules/checks/input-data.ts";
import type { Given, InputPrompt } from "../../../rules/checks/inputs.ts";
import type { Actor } from "../../../rules/state/actor.ts";
import { Instance } from "../../../rules/state/instance.ts";
import type { Surroundings } from "../../../rules/surroundings.ts";
import { classes } from "../../ui/browser/classes.ts";
import { Segmented, Select, Switch } from "../../ui/controls/choice.tsx";
import { NumberField, TextField } from "../../ui/controls/field.tsx";
import "./inputs.css";

const MOST_SEGMENTS = 3;
const MOST_UNSORTED = 12;
/** A switch with a longer label takes a whole row. */
const SHORT_LABEL = 14;

interface InputsFormProps {
  /** From `checkPrompts` or `actionPrompts`. */
  readonly questions: readonly InputPrompt[];
  /** Only what has been set by hand. The rest follow their defaults. */
  readonly data: DataMap;
  readonly onChange: (data: DataMap) => void;
}

/** Asks for the inputs of a check or an action. */
export function InputsForm({ questions, data, onChange }: InputsFormProps): ReactNode {
  if (questions.length === 0) return null;
  return (
    <div className="inputs">
      {questions.map((question) => (
        <Answer
          key={question.input.key}
          question={question}
          onChange={(value) => onChange({ ...data, [question.input.key]: value })}
        />
      ))}
    </div>
  );
}

/** What a form's data gives the rules. An answer that no longer holds, such as a dropped item, takes its default. */
export function givenOf(inputs: readonly Input[], data: DataMap, actor: Actor, surroundings: Surroundings): Given {
  return inputs.map((input) => {
    const answer = Object.entries(data).filter(([key, value]) => key === input.key && value !== undefined);
    const given = readGiven([input], Object.fromEntries(answer), actor, surroundings);
    return typeof given === "string" ? undefined : given[0];
  });
}

/** Just what the form shows, as a command carries it. */
export function answersTo(questions: readonly InputPrompt[]): DataMap {
  const answered = questions.filter(({ value }) => value !== null && value !== "");
  return Object.fromEntries(answered.map(({ input, value }) => [input.key, inputData(value)]));
}

/** The answers that make a difference, in a few words, for a form that is folded away. */
export function answersText(questions: readonly InputPrompt[]): string {
  const told = questions.flatMap(({ input, value }) => {
    if (value === null || value === "" || value === 0 || value === false) return [];
    if (value === true) return input.label;
    return `${input.label}: ${value instanceof Instance ? value.name : typeof value === "number" ? value : labelOf(String(inputData(value)))}`;
  });
  return told.join(" · ");
}

/** A few choices keep the game's own order. Among many, one is found by the alphabet. */
export function inOrder({ choices }: InputPrompt): InputPrompt["choices"] {
  return choices.length > MOST_UNSORTED ? [...choices].sort((a, b) => a.name.localeCompare(b.name)) : choices;
}

function Answer({
  question,
  onChange,
}: {
  question: InputPrompt;
  onChange: (value: Data | undefined) => void;
}): ReactNode {
  const { input, min, max } = question;
  const { label, type, presets, optional } = input;
  const value = inputData(question.value);
  if (type.kind === "flag") {
    const className = classes(label.length > SHORT_LABEL && "long");
    return <Switch label={label} className={className} checked={value === true} onChange={onChange} />;
  }
  if (type.kind === "number") {
    const steps = presets.map((preset) => ({ value: String(preset.value), label: preset.label }));
    return (
      <>
        <NumberField label={label} hint={input.text} value={Number(value)} min={min} max={max} onChange={onChange} />
        {steps.length > 0 && (
          <Select
            label={`Usual ${label.toLowerCase()}`}
            placeholder="Another"
            value={String(value)}
            choices={steps}
            onChange={(step) => onChange(Number(step))}
          />
        )}
      </>
    );
  }
  const text = String(value ?? "");
  if (!input.of && input.choices.length === 0) return <TextField label={label} value={text} onChange={onChange} />;
  const choices = [
    ...(optional ? [{ value: "", label: "None" }] : []),
    ...inOrder(question).map((instance) => ({ value: String(inputData(instance)), label: instance.name })),
    ...input.choices.map(({ key }) => ({ value: key, label: labelOf(key) })),
  ];
  const shared = { label, value: text, choices, onChange: (chosen: string) => onChange(chosen || undefined) };
  return !input.of && choices.length <= MOST_SEGMENTS ? (
    <Segmented {...shared} />
  ) : (
    <Select {...shared} placeholder={choices.length > 0 ? undefined : "None to choose"} />
  );
}
