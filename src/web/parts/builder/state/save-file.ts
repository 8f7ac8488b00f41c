import type { Actor } from "../../../../rules/state/actor.ts";
import { download } from "../../../ui/browser/files.ts";

/** The YAML library is fetched only now, since most players never need it. */
export async function saveFile(actor: Actor): Promise<void> {
  const { writeCharacter } = await import("../../../../character/write.ts");
  download(`${actor.name}.yaml`, writeCharacter(actor));
}
