import type { ReactNode } from "react";
import { Suspense, useEffect, useMemo, useState } from "react";
import { META } from "../../../authoring/site/publication.ts";
import type { GameDetail } from "../../../table/protocol/api.ts";
import { gamePath } from "../../parts/connection/games.ts";
import { hostKey } from "../../parts/connection/keys.ts";
import { useRequest } from "../../parts/connection/request.ts";
import { useTable } from "../../parts/context/table.ts";
import { siteMeta } from "../../ui/browser/site.ts";
import { useRemembered } from "../../ui/browser/use-remembered.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Notice } from "../../ui/display/notice.tsx";
import { lazyPart } from "../../ui/overlays/lazy-part.ts";

const NewVersion = lazyPart(() => import("./new-version.tsx"), "nobody");

/** On a published site, says once that the game has been published again with other rules than this table's. */
export default function NewerRules(): ReactNode {
  const { id, view } = useTable();
  const [published] = useRequest<GameDetail>(gamePath(siteMeta(META.game)), hostKey());
  const [seen, setSeen] = useRemembered<string>(`rules/${id}`, "");
  const [isOpen, setOpen] = useState(false);
  const { version = seen, doc, id: game } = published?.ok ? published.value : {};
  const isSame = useMemo(
    () => version === seen || JSON.stringify(doc) === view.rules.doc,
    [version, seen, doc, view.rules.doc],
  );
  const isOfThisGame = useTable().game.id === game;

  useEffect(() => {
    if (isSame) setSeen(version);
  }, [isSame, version, setSeen]);

  if (isSame || !isOfThisGame) return null;
  return (
    <Notice tone="warn">
      <div className="row">
        <p className="grow">This site has another version of the rules than this table plays.</p>
        <Button small onClick={() => setSeen(version)}>
          Keep these
        </Button>
        <Button small kind="primary" onClick={() => setOpen(true)}>
          See what would change
        </Button>
      </div>
      <Suspense>{isOpen && <NewVersion onClose={() => setOpen(false)} />}</Suspense>
    </Notice>
  );
}
