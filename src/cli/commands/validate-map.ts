import { existsSync, readFileSync, statSync } from "node:fs";
import { HALF } from "../../board/grid.ts";
import { roundedPlace } from "../../board/walls/editing.ts";
import { readVtt, refuseVttSize } from "../../board/walls/vtt.ts";
import { isPlainDoor, pointAlong } from "../../board/walls/wall.ts";
import { largestPicture } from "../../table/protocol/api.ts";
import { Unusable } from "../exit.ts";

/** What `validate` finds of a Universal VTT file. Places are in squares from the top left corner. */
export interface MapReport {
  readonly problems: readonly string[];
  readonly warnings: readonly string[];
  readonly size?: readonly [across: number, down: number];
  readonly doors?: readonly (readonly [x: number, y: number])[];
  readonly walls?: number;
}

export async function validateMap(path: string): Promise<MapReport> {
  if (!existsSync(path) || !statSync(path).isFile()) throw new Unusable(`There is no file ${path}.`);
  const map = refuseVttSize(statSync(path).size) ?? readVtt(readFileSync(path, "utf8"));
  if (typeof map === "string") return { problems: [`${path}: ${map}`], warnings: [] };
  const doors = map.walls.filter(isPlainDoor).map((door) => {
    const middle = pointAlong(door, 0.5);
    const { x, y } = roundedPlace({ x: middle.x + HALF, y: middle.y + HALF });
    return [x, y] as const;
  });
  const fault = map.image === undefined ? undefined : await pictureFault(Buffer.from(map.image, "base64"));
  return {
    problems: fault === undefined ? [] : [`${path}: The map's picture cannot be used. ${fault}`],
    warnings: map.warnings.map((warning) => `${path}: ${warning}`),
    size: [map.grid.width, map.grid.height],
    doors,
    walls: map.walls.length - doors.length,
  };
}

/** Why a table would refuse a picture. */
async function pictureFault(bytes: Buffer): Promise<string | undefined> {
  if (bytes.length > largestPicture) return `It is larger than the limit of ${largestPicture / 2 ** 20} MB.`;
  // Loading sharp would slow every other kind of file.
  const { withoutMetadata } = await import("../../server/pictures/codec.ts");
  return withoutMetadata(bytes, "truncated").then(
    () => undefined,
    (error: Error) => error.message,
  );
}
