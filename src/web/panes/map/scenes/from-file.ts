import { readVtt, refuseVttSize, VTT_NAME } from "../../../../board/walls/vtt.ts";
import { LIMITS } from "../../../../table/limits.ts";
import type { CommandOf } from "../../../../table/protocol/command.ts";
import { holding, squaresAcross } from "../../../parts/canvas/alignment.ts";
import { BLANK_MAP } from "../../../parts/canvas/geometry.ts";
import { PICTURE_TYPES, uploadPicture } from "../../../parts/canvas/picture.ts";
import type { SeatAtTable } from "../../../parts/context/table.ts";
import { toast } from "../../../ui/overlays/toast.tsx";

/** A picture whose name does not say how many squares it has starts with this many across. */
const FIRST_GUESS = 30;

/** Makes a scene of a Universal VTT file or a picture, and says what came of it. Gives whether it did. */
export async function addSceneFrom(table: SeatAtTable, file: File): Promise<boolean> {
  toast(`Reading ${file.name}…`, { topic: "map" });
  const read = await (VTT_NAME.test(file.name) ? fromVtt : fromPicture)(table, file, table.view.map?.square ?? 1);
  if (typeof read === "string") {
    toast(`${file.name}: ${read}`, { tone: "bad", topic: "map" });
    return false;
  }
  const { warnings = [], ...scene } = read;
  const name =
    file.name
      .replace(/\.\w+$/, "")
      .replace(/[-_]+/g, " ")
      .trim()
      .slice(0, LIMITS.name) || "A map";
  if (!(await table.send({ type: "scene.add", name, ...scene }))) return false;
  toast([`“${name}” is ready, and only you see it.`, ...warnings].join(" "), { topic: "map" });
  return true;
}

type Read = Pick<CommandOf<"scene.add">, "map" | "walls" | "fog"> & { readonly warnings?: readonly string[] };

async function fromVtt(table: SeatAtTable, file: File, square: number): Promise<Read | string> {
  const read = refuseVttSize(file.size) ?? readVtt(await file.text(), square);
  if (typeof read === "string") return read;
  const { grid, walls, image, warnings } = read;
  const bytes = image === undefined ? undefined : bytesIn(image);
  const loaded = typeof bytes === "object" ? await uploadPicture(table, new File([bytes], "Its picture")) : bytes;
  if (typeof loaded === "string") return loaded;
  const picture = loaded ? { id: loaded.id, x: 0, y: 0, scale: loaded.width / grid.width } : null;
  return { map: { ...grid, picture }, walls, fog: walls.length > 0 ? "sight" : "none", warnings };
}

function bytesIn(base64: string): Uint8Array<ArrayBuffer> | string {
  try {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    return bytes;
  } catch {
    return "The map's picture is damaged. Download or export it again.";
  }
}

async function fromPicture(table: SeatAtTable, file: File, square: number): Promise<Read | string> {
  if (!PICTURE_TYPES.split(",").includes(file.type))
    return "A map is a PNG, JPEG or WebP picture, or a .dd2vtt, .uvtt or .df2vtt file.";
  const loaded = await uploadPicture(table, file);
  if (typeof loaded === "string") return loaded;
  const scale = loaded.width / ((squaresAcross(file.name, loaded) ?? FIRST_GUESS) * square);
  return { map: holding({ ...BLANK_MAP, square }, { id: loaded.id, x: 0, y: 0, scale }, loaded) };
}
