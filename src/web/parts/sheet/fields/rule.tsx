import { type ReactNode, Suspense, useContext, useState } from "react";
import type { Mention } from "../../../../rulebook/article.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Tag } from "../../../ui/display/notice.tsx";
import { lazyPart } from "../../../ui/overlays/lazy-part.ts";
import { SheetContext } from "../../context/sheet.ts";
import { TableContext } from "../../context/table.ts";

const RulebookDialog = lazyPart(async () => ({ default: (await import("../../rulebook/dialog.tsx")).RulebookDialog }));

/** What the game says about a rule, where the rule comes from, and the way to its place in the rulebook. */
export function Rule({ about }: { about: Mention }): ReactNode {
  const [sheet, table] = [useContext(SheetContext), useContext(TableContext)];
  const game = sheet?.actor.game ?? table?.game;
  const [reading, setReading] = useState(false);
  const { key, text, origin } = about;
  if (!text && !key) return null;
  return (
    <div className="row spread">
      <p className="hint grow wordy">
        {text} {origin && <Tag>{origin}</Tag>}
      </p>
      {game && (
        <Button kind="quiet" small icon="book" onClick={() => setReading(true)}>
          Rulebook
        </Button>
      )}
      <Suspense>
        {game && reading && <RulebookDialog game={game} at={about} onClose={() => setReading(false)} />}
      </Suspense>
    </div>
  );
}
