import { shown } from "../../../../formula/explain/trace.ts";
import type { Value } from "../../../../formula/value.ts";
import type { DataMap } from "../../../../game/document/data.ts";
import { targetPath } from "../../../../game/load/sheet/targets.ts";
import { labelOf } from "../../../../game/model/about.ts";
import { type Encounter, TACTICS } from "../../../../game/model/encounter.ts";
import type { Game } from "../../../../game/model/game.ts";
import type { Check } from "../../../../game/model/play/check.ts";
import type { Field } from "../../../../game/model/sheet/field.ts";
import { memberName } from "../../../../lab/run/lineup.ts";
import { checkPrompts } from "../../../../rules/checks/check.ts";
import { Instance } from "../../../../rules/state/instance.ts";
import { loadActor } from "../../../../rules/state/load.ts";
import { safely } from "../../../parts/context/safely.ts";
import type { SelectItem } from "../../../ui/controls/choice.tsx";
import type { LabSetup } from "../setup/setup.ts";

/** Something that a study can change. Without `choices` it is a number. */
export interface Variable {
  /** As the lab's settings spell it. */
  readonly name: string;
  readonly label: string;
  /** The heading that it is listed under. */
  readonly group: string;
  readonly value: string;
  readonly choices?: readonly SelectItem[] | undefined;
  /** The values that it is usually tried at, where the game suggests some. */
  readonly usual?: string | undefined;
}

const YES_OR_NO = choicesOf(["no", "yes"]);

export function encounterVariables(game: Game, { encounter, options }: LabSetup): Variable[] {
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

export function sheetVariables(game: Game, data: DataMap): Variable[] {
  const actor = loadActor(game, "", data);
  const things = [...game.vocabulary.groups.flatMap((group) => actor.all(group)), actor];
  return things.flatMap((instance) =>
    settable(instance).map((field) => ({
      ...knobOf(instance, field),
      name: targetPath({ field, entry: instance.name }),
      label:
        instance === actor
          ? field.label
          : field === instance.entityType.main
            ? instance.name
            : `${instance.name}: ${field.label}`,
      group: instance === actor ? "Values" : instance.entityType.about.label,
    })),
  );
}

/** A check's inputs, and the fields of the entries that they pick. */
export function checkVariables(game: Game, check: Check, data: DataMap): Variable[] {
  const questions = safely(() => checkPrompts({ check, actor: loadActor(game, "", data), inputs: [] })) ?? [];
  return questions.flatMap(({ input, value, choices }): Variable[] => {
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
    if (!(value instanceof Instance)) return [own];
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

export function valueText({ choices }: Variable, value: string): string {
  return choices?.find((choice) => choice.value === value)?.label ?? value;
}

/** As text that `readValues` takes. */
export function usualValues({ choices, usual, value }: Variable): string {
  const from = Math.max(Math.min(0, Number(value)), Math.round(Number(value)) - 5);
  return choices?.map((choice) => choice.value).join(", ") ?? usual ?? `${from} to ${from + 10}`;
}

function settable(instance: Instance): Field[] {
  return instance.entityType.fields.filter(({ kind, hidden, fixed, type, choices, only }) => {
    const plain = type.kind === "number" || choices.length > 0;
    return (
      plain && (kind === "field" || kind === "value") && !hidden && !fixed && (only?.includes(instance.name) ?? true)
    );
  });
}

function knobOf(instance: Instance, field: Field): Pick<Variable, "value" | "choices" | "usual"> {
  const choices = field.choices.length > 0 ? choicesOf(field.choices.map(({ key }) => key)) : undefined;
  return {
    value: safely(() => written(instance.get(field))) || (choices?.[0]?.value ?? ""),
    choices,
    usual: field.signed ? "-4 to 4" : undefined,
  };
}

function choicesOf(words: readonly string[]): SelectItem[] {
  return words.map((value) => ({ value, label: labelOf(value) }));
}

function written(value: Value): string {
  return typeof value === "boolean" ? (value ? "yes" : "no") : String(shown(value) ?? "");
}
