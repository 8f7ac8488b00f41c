import type { ReactNode } from "react";
import type { DataMap } from "../../../../game/document/data.ts";
import { LIMITS } from "../../../../game/limits.ts";
import { labelOf } from "../../../../game/model/about.ts";
import { type Encounter, type Member, TACTICS } from "../../../../game/model/encounter.ts";
import type { Game } from "../../../../game/model/game.ts";
import { memberName } from "../../../../lab/run/lineup.ts";
import { problemsText } from "../../../../table/rules/rules.ts";
import { isSame } from "../../../../table/state/patch.ts";
import { pickFile } from "../../../ui/browser/files.ts";
import { pickedText } from "../../../ui/browser/picked-text.ts";
import { Button, IconButton } from "../../../ui/controls/button.tsx";
import { Segmented, Select } from "../../../ui/controls/choice.tsx";
import { NumberField } from "../../../ui/controls/field.tsx";
import { toast } from "../../../ui/overlays/toast.tsx";
import { memberOf } from "./setup.ts";

type Side = Encounter["sides"][number];

export function SideForm({
  game,
  side,
  onChange,
}: {
  game: Game;
  side: Side;
  onChange: (side: Side) => void;
}): ReactNode {
  const { name, members } = side;
  const [first] = members;
  const stock = [...game.characters, ...game.creatures];
  const change = (changed: readonly Member[]): void => onChange({ name, members: changed });
  const changeAll = (habit: Partial<Member>): void => change(members.map((member) => ({ ...member, ...habit })));
  const count = (index: number, many: number): void =>
    change(members.map((member, at) => (at === index ? { ...member, count: Math.round(many) } : member)));

  function add(data: DataMap | undefined): void {
    const known = members.findIndex((member) => isSame(member.data, data));
    if (known >= 0) count(known, (members[known]?.count ?? 0) + 1);
    else if (data) change([...members, memberOf(data, first)]);
  }

  async function upload(file: File): Promise<void> {
    const { parseCharacter } = await import("../../../../character/file.ts");
    const picked = await pickedText(file);
    if ("refusal" in picked) return toast(`${picked.refusal}.`, { tone: "bad" });
    const read = parseCharacter(picked.text, file.name, game);
    if (read.ok) add(read.value.data);
    else toast(problemsText(read.problems.slice(0, 3)), { tone: "bad" });
  }

  const pick = (): void => pickFile(".yaml,.yml,.json", upload);

  return (
    <fieldset className="lab-side stack tight">
      <legend>{name}</legend>
      {first && (
        <ul className="ruled">
          {members.map((member, index) => (
            <li key={index}>
              <span className="grow">{memberName(member)}</span>
              <NumberField
                label={`How many: ${memberName(member)}`}
                hideLabel
                value={member.count}
                min={1}
                max={LIMITS.combatants}
                onChange={(many) => count(index, many)}
              />
              <IconButton
                icon="close"
                label={`Remove ${memberName(member)}`}
                onClick={() => change(members.toSpliced(index, 1))}
              />
            </li>
          ))}
        </ul>
      )}
      <div className="row nowrap">
        {stock.length > 0 && (
          <Select
            label={`Add to ${name}`}
            hideLabel
            className="grow"
            placeholder="Add someone…"
            value={undefined}
            choices={stock.map(({ key }, index) => ({ value: String(index), label: key }))}
            onChange={(index) => add(stock[Number(index)]?.data)}
          />
        )}
        {stock.length > 0 ? (
          <IconButton icon="upload" label={`Add a character file to ${name}`} onClick={pick} />
        ) : (
          <Button small icon="upload" onClick={pick}>
            Add a character file to {name}
          </Button>
        )}
      </div>
      {first && (
        <div className="lab-pair">
          <Segmented
            label="Tactics"
            value={first.tactics}
            choices={TACTICS.map((value) => ({ value, label: labelOf(value) }))}
            onChange={(tactics) => changeAll({ tactics })}
          />
          {first.tactics === "smart" && (
            <NumberField
              label="Flee below, %"
              value={Math.round(first.fleeBelow * 100)}
              min={0}
              max={100}
              step={10}
              onChange={(percent) => changeAll({ fleeBelow: percent / 100 })}
            />
          )}
        </div>
      )}
    </fieldset>
  );
}
