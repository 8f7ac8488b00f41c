import type { ReactNode } from "react";
import { FOES, foesSide, isPlayersOwn, PARTY, partySide } from "../../../table/fights/sides.ts";
import { LIMITS } from "../../../table/limits.ts";
import { IconButton } from "../../ui/controls/button.tsx";
import { Select } from "../../ui/controls/choice.tsx";
import { NumberField } from "../../ui/controls/field.tsx";
import { joined } from "../../ui/display/list.tsx";
import { Section } from "../../ui/display/page.tsx";
import { useTable } from "../context/table.ts";
import { colorOf, present, sidesOf } from "../context/use-fight.ts";
import { Bestiary } from "./bestiary.tsx";
import {
  nameOf,
  type Roster,
  type RosterRow,
  type RosterSource,
  rowOf,
  sameWho,
  sideChoices,
  sidesIn,
} from "./roster.ts";

interface RosterWhoProps {
  readonly purpose: "fight" | "join" | "add";
  readonly roster: Roster;
  readonly onChange: (roster: Roster) => void;
}

/** Those who could fight, beside those who will. */
export function RosterWho({ purpose, roster, onChange }: RosterWhoProps): ReactNode {
  const table = useTable();
  const { view } = table;
  const { rows } = roster;
  const sides = [...new Set([...(purpose === "join" ? sidesOf(view) : []), ...sidesIn(roster)])];
  const isCharacter = (who: RosterSource): boolean => "actor" in who && view.actors[who.actor]?.kind === "character";
  const seatOf = (who: RosterSource): string | null | undefined =>
    "actor" in who && isPlayersOwn(view, who.actor) ? view.actors[who.actor]?.seat : undefined;
  const isFriend = (who: RosterSource): boolean => isCharacter(who) || seatOf(who) !== undefined;
  const busy = purpose === "join" ? present(view.fight) : [];
  const idle = Object.keys(view.actors).filter(
    (actor) => purpose !== "add" && !busy.includes(actor) && !rows.some(({ who }) => sameWho(who, { actor })),
  );
  const replace = (row: RosterRow, ...next: RosterRow[]): void =>
    onChange({ ...roster, rows: rows.flatMap((other) => (other === row ? next : other)) });

  /** The default side for a new row: that of its player's other actors, or else that of the other friends or foes. */
  function sideFor(who: RosterSource): string {
    const [seat, joining] = [seatOf(who), purpose === "join"];
    if (!isFriend(who)) return rows.find((row) => !isFriend(row.who))?.side ?? (joining ? foesSide(view) : FOES);
    const owners = seat ? rows.find((row) => seatOf(row.who) === seat) : undefined;
    if (owners) return owners.side;
    if (joining && seat) return partySide(view, seat);
    return rows.findLast((row) => isFriend(row.who))?.side ?? (joining ? partySide(view) : PARTY);
  }

  /** One more of a kind raises its count, unless those were hidden or moved to another side. */
  function add(who: RosterSource): void {
    const side = sideFor(who);
    const row = rows.find((other) => sameWho(other.who, who) && other.side === side && !other.hidden);
    if (row) replace(row, { ...row, count: Math.min(LIMITS.group, row.count + 1) });
    else onChange({ ...roster, rows: [...rows, rowOf(who, side)] });
  }

  function line(row: RosterRow): ReactNode {
    const { who, side, count, hidden } = row;
    const name = nameOf(table, who);
    const change = (changes: Partial<RosterRow>): void => replace(row, { ...row, ...changes });
    return (
      <li className={colorOf(sides, side)}>
        <b className="grow">{name}</b>
        {!("actor" in who) && (
          <>
            <NumberField
              label={`How many: ${name}`}
              hideLabel
              min={1}
              max={LIMITS.group}
              value={count}
              onChange={(next) => change({ count: next })}
            />
            <IconButton
              small
              icon={hidden ? "hidden" : "eye"}
              label={`Hide ${name} from the players`}
              aria-pressed={hidden}
              onClick={() => change({ hidden: !hidden })}
            />
          </>
        )}
        {purpose !== "add" && (
          <Select
            label={`Side of ${name}`}
            hideLabel
            value={side}
            choices={sideChoices(sides)}
            onChange={(next) => change({ side: next, places: [] })}
          />
        )}
        <IconButton small icon="close" label={`Leave out ${name}`} onClick={() => replace(row)} />
      </li>
    );
  }

  return (
    <div className="fight-roster">
      <Section level={3} title="Chosen">
        <ul className="fight-rows">{joined(rows.map(line))}</ul>
        {rows.every(({ who }) => isFriend(who)) && (
          <p className="hint">Pick a creature, or make one up. Pick it again for more.</p>
        )}
      </Section>
      <Bestiary idle={idle} onPick={add} />
    </div>
  );
}
