import { shown } from "../../formula/trace.ts";
import type { Value } from "../../formula/value.ts";
import { labelOf } from "../../game/about.ts";
import type { Check } from "../../game/checks.ts";
import type { DataMap } from "../../game/data.ts";
import { type Encounter, TACTICS } from "../../game/encounter.ts";
import type { Field } from "../../game/field.ts";
import type { Game } from "../../game/game.ts";
import { targetPath } from "../../game/targets.ts";
import { memberName } from "../../lab/lineup.ts";
import { checkQuestions } from "../../rules/check.ts";
import { loadActor } from "../../rules/load.ts";
import { Thing } from "../../rules/thing.ts";
import { safely } from "../sheet/safely.ts";
import type { Choice } from "../ui/choice.tsx";
import type { Setup } from "./setup.ts";

/** Something that a study can change. Without `choices` it is a number. */
export interface Knob {
  /** As the lab's settings spell it. */
  readonly name: string;
  readonly label: string;
  /** The heading that it is listed under. */
  readonly group: string;
  readonly value: string;
  readonly choices?: readonly Choice[] | undefined;
  /** The values that it is usually tried at, where the game suggests some. */
  readonly usual?: string | undefined;
}

const YES_OR_NO = choicesOf(["no", "yes"]);

export function encounterKnobs(game: Game, { encounter, options }: Setup): Knob[] {
  const members = new Map(encounter.sides.flatMap((side) => side.members).map((each) => [memberName(each), each]));
  const group = "The encounter";
  return [
    ...game.options.map(({ key, label, choices, default: preset }) => ({
      name: key,
      label,
      group: "Options",
      value: new Map(Object.entries(options)).get(key) ?? written(preset),
      choices:
        typeof preset === "number"
          ? undefined
          : choices.length > 0
            ? choices.map((it) => ({ value: it.key, label: it.text }))
            : YES_OR_NO,
    })),
    ...[...members].map(([name, { count }]) => ({
      name: `${name}.count`,
      label: `How many: ${name}`,
      group,
      value: String(count),
      usual: "1 to 8",
    })),
    { name: "distance", label: "Distance", group, value: String(encounter.distance), usual: "1 to 41 by 5" },
    ...encounter.sides.map(({ name, members: [first] }) => ({
      name: `${name}.tactics`,
      label: `Tactics of ${name}`,
      group,
      value: first?.tactics ?? "simple",
      choices: choicesOf(TACTICS),
    })),
  ];
}

/** Each side, and then each kind of combatant, with a sheet to go by. */
export function sheetsIn({ sides }: Encounter): Map<string, DataMap> {
  const whole = sides.flatMap(({ name, members: [first] }) => (first ? [[name, first.data] as const] : []));
  return new Map([
    ...whole,
    ...sides.flatMap(({ members }) => members.map((it) => [memberName(it), it.data] as const)),
  ]);
}

export function sheetKnobs(game: Game, data: DataMap): Knob[] {
  const actor = loadActor(game, "", data);
  const things = [...game.vocabulary.groups.flatMap((group) => actor.all(group)), actor];
  return things.flatMap((thing) =>
    settable(thing).map((field) => ({
      ...knobOf(thing, field),
      name: targetPath({ field, entry: thing.name }),
      label: thing === actor ? field.label : field === thing.shape.main ? thing.name : `${thing.name}: ${field.label}`,
      group: thing === actor ? "Values" : thing.shape.about.label,
    })),
  );
}

/** A check's inputs, and the fields of the entries that they pick. */
export function checkKnobs(game: Game, check: Check, data: DataMap): Knob[] {
  const questions = safely(() => checkQuestions({ check, actor: loadActor(game, "", data), inputs: [] })) ?? [];
  return questions.flatMap(({ input, value, choices }): Knob[] => {
    const { key, label, type, presets } = input;
    const words = input.of ? choices.map(({ name }) => name) : input.choices.map((choice) => choice.key);
    const own = {
      name: key,
      label,
      group: "Inputs",
      value: written(value),
      choices: type.kind === "number" ? undefined : type.kind === "flag" ? YES_OR_NO : choicesOf(words),
      usual: presets.map((preset) => preset.value).join(", ") || undefined,
    };
    if (!(value instanceof Thing)) return [own];
    const fields = settable(value).filter(({ only }) => !only);
    const group = `The ${label.toLowerCase()} rolled`;
    return [
      own,
      ...fields.map((field) => ({
        ...knobOf(value, field),
        name: `${key}.${field.key}`,
        label: `${label} ${field.label.toLowerCase()}`,
        group,
      })),
    ];
  });
}

export function valueText({ choices }: Knob, value: string): string {
  return choices?.find((choice) => choice.value === value)?.label ?? value;
}

/** As text that `readValues` takes. */
export function usualValues({ choices, usual, value }: Knob): string {
  const from = Math.max(Math.min(0, Number(value)), Math.round(Number(value)) - 5);
  return choices?.map((choice) => choice.value).join(", ") ?? usual ?? `${from} to ${from + 10}`;
}

function settable(thing: Thing): Field[] {
  return thing.shape.fields.filter(({ kind, hidden, fixed, type, choices, only }) => {
    const plain = type.kind === "number" || choices.length > 0;
    return plain && (kind === "field" || kind === "value") && !hidden && !fixed && (only?.includes(thing.name) ?? true);
  });
}

function knobOf(thing: Thing, field: Field): Pick<Knob, "value" | "choices" | "usual"> {
  const choices = field.choices.length > 0 ? choicesOf(field.choices.map(({ key }) => key)) : undefined;
  return {
    value: safely(() => written(thing.get(field))) || (choices?.[0]?.value ?? ""),
    choices,
    usual: field.signed ? "-4 to 4" : undefined,
  };
}

function choicesOf(words: readonly string[]): Choice[] {
  return words.map((value) => ({ value, label: labelOf(value) }));
}

function written(value: Value): string {
  return typeof value === "boolean" ? (value ? "yes" : "no") : String(shown(value) ?? "");
}
