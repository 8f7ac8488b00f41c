import { Rejection } from "../http/rejection.ts";

const MB = 2 ** 20;
export const roomForTable = 500 * MB;
const roomForPlayers = 300 * MB;
const roomForSeat = 60 * MB;
/** For this long, a picture of the GM's may be waiting in a form that has not been saved. */
const freshFor = 24 * 3_600_000;

export interface StoredPicture {
  id: string;
  /** Which player uploaded it. It is empty for the GM. */
  owner: string;
  size: number;
  /** When it was uploaded, in milliseconds since 1970. */
  time: number;
}

/**
 * Which pictures must go to make room for a new one: the oldest that are not in use, and no more than it takes.
 * Throws, naming the limit, if that is not enough.
 */
export function toReclaim(
  stored: readonly StoredPicture[],
  added: StoredPicture,
  inUse: (id: string) => boolean,
): StoredPicture[] {
  const shares: [holder: string, room: number, holds: (picture: StoredPicture) => boolean][] = [
    ["A player", roomForSeat, ({ owner }) => owner !== "" && owner === added.owner],
    ["A table's players", roomForPlayers, ({ owner }) => owner !== ""],
    ["A table", roomForTable, () => true],
  ];
  const canGo = ({ id, owner, time }: StoredPicture): boolean =>
    !inUse(id) && (added.owner === "" || owner !== "" || time < added.time - freshFor);

  const going: StoredPicture[] = [];
  for (const [holder, room, holds] of shares.filter(([, , holds]) => holds(added))) {
    const held = stored.filter((picture) => holds(picture) && !going.includes(picture));
    let excess = held.reduce((sum, { size }) => sum + size, added.size) - room;
    for (const picture of held.filter(canGo).sort((a, b) => a.time - b.time)) {
      if (excess <= 0) break;
      going.push(picture);
      excess -= picture.size;
    }
    if (excess > 0) {
      const advice = "Those that are in use, or that an undo or a backup needs, leave no room for this one.";
      throw new Rejection(413, `${holder} can keep ${room / MB} MB of pictures. ${advice}`);
    }
  }
  return going;
}
