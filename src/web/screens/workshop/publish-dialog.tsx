import type { ReactNode } from "react";
import { useState } from "react";
import { exportSite } from "../../parts/connection/downloads.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Checkbox } from "../../ui/controls/choice.tsx";
import { Dialog } from "../../ui/overlays/dialog.tsx";

export function PublishDialog({ game, name, onClose }: { game: string; name: string; onClose: () => void }): ReactNode {
  const [forPlayers, setForPlayers] = useState(false);
  const [isBusy, setBusy] = useState(false);

  async function publish(): Promise<void> {
    setBusy(true);
    await exportSite(game, name, forPlayers);
    onClose();
  }

  const actions = (
    <Button type="submit" kind="primary" disabled={isBusy}>
      {isBusy ? "Making the site…" : "Save the site as a zip"}
    </Button>
  );
  return (
    <Dialog title={`Publish ${name}`} onClose={onClose} onSubmit={publish} unsaved={false} actions={actions}>
      <p>
        You get a website with the rulebook, the builder and a table that plays in the reader’s browser. Upload the zip
        to itch.io as an HTML game, or unpack it onto any static host, such as GitHub Pages.
      </p>
      <Checkbox
        label="For players only"
        hint="No file holds a creature, an encounter, an adventure or anything else that is the GM’s."
        checked={forPlayers}
        onChange={setForPlayers}
      />
    </Dialog>
  );
}
