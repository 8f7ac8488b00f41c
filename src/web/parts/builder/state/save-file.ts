import type { Actor } from "../../../../rules/state/actor.ts";
import type { Travel } from "../../../../table/sheets/travel/passport.ts";
import { download } from "../../../ui/browser/files.ts";
import { IS_SITE, siteAddress } from "../../../ui/browser/site.ts";

/** One that leaves a table gets a passport. The YAML library is fetched only now, since most players never need it. */
export async function saveFile(actor: Actor, from?: { table: string; travel: Travel | undefined }): Promise<void> {
  const text = from
    ? (await import("../../../../table/sheets/travel/luggage.ts")).pack(
        from.table,
        actor,
        from.travel,
        IS_SITE ? siteAddress() : undefined,
      ).file
    : (await import("../../../../character/write.ts")).writeCharacter(actor);
  download(`${actor.name}.yaml`, text);
}
