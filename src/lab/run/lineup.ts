import type { Place } from "../../board/place.ts";
import { startingPlace } from "../../board/placement.ts";
import type { Encounter, Member } from "../../game/model/encounter.ts";

/** One combatant, before any fight. */
export interface Entrant {
  readonly id: string;
  /** Numbered where several share it. */
  readonly name: string;
  readonly side: string;
  readonly at: Place;
  readonly member: Member;
}

/** Everyone, in the order listed. */
export function lineup({ sides, distance }: Encounter): Entrant[] {
  const all = sides.flatMap(({ name: side, members }, index) =>
    members.flatMap((member) => {
      const at = member.at ?? startingPlace({ side: index, nth: 0, of: 1 }, distance);
      return Array.from({ length: member.count }, () => ({ name: memberName(member), side, at, member }));
    }),
  );
  return all.map((entrant, index) => {
    const alike = all.filter(({ name }) => name === entrant.name);
    const name = alike.length > 1 ? `${entrant.name} ${alike.indexOf(entrant) + 1}` : entrant.name;
    return { ...entrant, id: `c${index + 1}`, name };
  });
}

export function hasSmart({ sides }: Encounter): boolean {
  return sides.some(({ members }) => members.some(({ tactics }) => tactics === "smart"));
}

export function memberName({ data }: Member): string {
  return typeof data.name === "string" ? data.name : "Unnamed";
}
