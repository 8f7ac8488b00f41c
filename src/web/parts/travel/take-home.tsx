import type { ReactNode } from "react";
import { useMemo } from "react";
import type { Actor } from "../../../rules/state/actor.ts";
import { linkTo, pack } from "../../../table/sheets/travel/luggage.ts";
import { copyText, download } from "../../ui/browser/files.ts";
import { IS_SITE, siteAddress } from "../../ui/browser/site.ts";
import { useRemembered } from "../../ui/browser/use-remembered.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Field, TextField } from "../../ui/controls/field.tsx";
import { Dialog } from "../../ui/overlays/dialog.tsx";
import { toast } from "../../ui/overlays/toast.tsx";
import { useTable } from "../context/table.ts";

/** A character to go: as a file, or as a link that opens it on the game's published site. */
export default function TakeHome({ actor, onClose }: { actor: Actor; onClose: () => void }): ReactNode {
  const { id, view, game } = useTable();
  const travel = view.travels[actor.id]?.travel;
  const [typed, setTyped] = useRemembered<string>(`site/${game.id}`, "");
  const known = IS_SITE ? siteAddress() : (travel?.site ?? game.site);
  const site = webAddress(typed) ?? webAddress(known);
  const { file, token } = useMemo(() => pack(id, actor, travel, site), [id, actor, travel, site]);
  const link = site && linkTo(site, token);
  const copy = async (): Promise<void> =>
    toast(link && (await copyText(link)) ? "The link is copied." : "Select the link and copy it by hand.");

  return (
    <Dialog
      title={`Take ${actor.name} ${IS_SITE ? "to a table" : "home"}`}
      onClose={onClose}
      actions={<Button onClick={onClose}>Done</Button>}
    >
      <p>
        {IS_SITE
          ? "At the table, choose Bring a character, and give it the link or the file."
          : "On the game’s site you can read the sheet, roll and advance while this table is closed."}{" "}
        A table that knows {actor.name} shows its GM what has changed, and keeps what happened there meanwhile.
      </p>
      {!IS_SITE && (
        <TextField
          label="The game’s site"
          hint={!site && "A link needs the address at which the game is published."}
          placeholder={known || "https://"}
          inputMode="url"
          value={typed}
          onChange={setTyped}
        />
      )}
      {link && (
        <div className="row bottom">
          <Field label="Link" className="grow">
            {(control) => <input {...control} readOnly value={link} onFocus={(event) => event.target.select()} />}
          </Field>
          <Button onClick={copy}>Copy</Button>
          {!IS_SITE && (
            <a className="button" href={link} target="_blank" rel="noopener noreferrer">
              Open
            </a>
          )}
        </div>
      )}
      <Button icon="download" onClick={() => download(`${actor.name}.yaml`, file)}>
        Save as a file
      </Button>
    </Dialog>
  );
}

function webAddress(text: string): string | undefined {
  try {
    const { protocol, href, hostname } = new URL(text.includes("://") ? text.trim() : `https://${text.trim()}`);
    return /^https?:$/.test(protocol) && /\.|^localhost$/.test(hostname) ? href : undefined;
  } catch {
    return undefined;
  }
}
