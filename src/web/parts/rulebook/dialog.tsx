import type { ReactNode } from "react";
import type { Game } from "../../../game/model/game.ts";
import type { Mention } from "../../../rulebook/article.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Dialog } from "../../ui/overlays/dialog.tsx";
import { useTable } from "../context/table.ts";
import { Rulebook } from "./rulebook.tsx";

interface RulebookDialogProps {
  readonly game: Game;
  readonly at?: Mention;
  readonly onClose: () => void;
}

export function RulebookDialog({ game, at, onClose }: RulebookDialogProps): ReactNode {
  const actions = (
    <>
      <Button kind="quiet" onClick={() => print()}>
        Print
      </Button>
      <Button onClick={onClose}>Done</Button>
    </>
  );
  return (
    <Dialog title={`The rules of ${game.name}`} wide onClose={onClose} actions={actions}>
      <Rulebook game={game} at={at} />
    </Dialog>
  );
}

/** The rules as this table plays them. A player's copy of the game has no creatures or encounters to show. */
export default function TableRulebook({ onClose }: { onClose: () => void }): ReactNode {
  return <RulebookDialog game={useTable().game} onClose={onClose} />;
}
