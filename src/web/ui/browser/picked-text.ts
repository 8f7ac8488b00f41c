import type { Decoded } from "../../../game/document/decode.ts";
import { LIMITS } from "../../../game/limits.ts";

/** The text of a game or character file that the user picked. The decoder is fetched only then. */
export async function pickedText(file: File): Promise<Decoded> {
  if (file.size > LIMITS.fileSize) {
    return { refusal: `${file.name} is larger than the limit of ${LIMITS.fileSize / 1e6} MB` };
  }
  const { decodeText } = await import("../../../game/document/decode.ts");
  return decodeText(new Uint8Array(await file.arrayBuffer()), file.name);
}
