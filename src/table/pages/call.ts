import { sameName } from "../../formula/suggest.ts";
import type { Data, DataMap } from "../../game/document/data.ts";
import type { Game } from "../../game/model/game.ts";
import type { Check } from "../../game/model/play/check.ts";
import type { Input } from "../../game/model/play/input.ts";
import type { CommandOf } from "../protocol/command.ts";

type Asked = Pick<CommandOf<"call">, "check" | "inputs" | "accepts">;

/**
 * Reads the words of a call in a page, such as "Hide or Lie, target 15". They begin with a check, or with
 * entries for the game's usual check, and go on with inputs, each a name and a value.
 */
export function readCall(game: Game, words: string): Asked | string {
  const [first = "", ...others] = words.split(",").map((part) => part.trim());
  const named = game.checks.find(({ key, label }) => sameName(key, first) || sameName(label, first));
  const leadOf = (check: Check): Input | undefined => check.inputs.find(({ of }) => of?.kind === "group");
  const takes = (check: Check, name: string): boolean => leadOf(check)?.of?.entry(name) !== undefined;
  const checks = [game.roles.check ?? [], game.checks.filter(({ hidden }) => !hidden)].flat();
  const entries = named ? [] : checks.some((it) => takes(it, first)) ? [first] : first.split(/ or /i);
  const check = named ?? checks.find((it) => entries.every((name) => takes(it, name)));
  if (!check) return `This game has no roll called “${first}”.`;
  const [lead, ...accepts] = entries.map((name): DataMap => ({ [leadOf(check)?.key ?? ""]: name }));
  const inputs: Record<string, Data> = { ...(lead as Record<string, Data>) };
  for (const part of others) {
    const names = check.inputs.flatMap(({ key, label }) => [label, key].map((name) => ({ key, name })));
    const input = names.find(({ name }) => part.toLowerCase().startsWith(`${name.toLowerCase()} `));
    if (!input)
      return `${check.label} takes ${check.inputs.map(({ label }) => label.toLowerCase()).join(", ")}, and not “${part}”.`;
    const value = part.slice(input.name.length).trim().replace("−", "-");
    inputs[input.key] = Number.isNaN(Number(value)) ? value : Number(value);
  }
  return { check: check.key, inputs, accepts };
}
