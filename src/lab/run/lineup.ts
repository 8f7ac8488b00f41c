import type { Point } from "../../combat/combatant.ts";
import type { Encounter, Member } from "../../game/model/encounter.ts";

/** One combatant, before any fight. */
export interface Entrant {
  readonly id: string;
  /** Numbered where several share it. */
  readonly name: string;
  readonly side: string;
  readonly at: Point;
  readonly member: Member;
}

/** Everyone, in the order listed. Without a place, the first side starts at one point and the rest at another. */
export function lineup({ sides, distance }: Encounter): Entrant[] {
  const all = sides.flatMap(({ name: side, members }, index) =>
    members.flatMap((member) => {
      const at = member.at ?? { x: index === 0 ? 0 : distance, y: 0 };
      return Array.from({ length: member.count }, () => ({ name: memberName(member), side, at, member }));
    }),
  );
  return all.map((entrant, index) => {
    const alike = all.filter(({ name }) => name === entrant.name);
    const name = alike.length > 1 ? `${entrant.name} ${alike.indexOf(entrant) + 1}` : entrant.name;
    return { ...entrant, id: `c${index + 1}`, name };
  });
}

export function memberName({ data }: Member): string {
  return typeof data.name === "string" ? data.name : "Unnamed";
}
