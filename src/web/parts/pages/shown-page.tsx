import type { ReactNode } from "react";
import { useMemo } from "react";
import type { Showing } from "../../../table/pages/page.ts";
import { useRemembered } from "../../ui/browser/use-remembered.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Dialog } from "../../ui/overlays/dialog.tsx";
import { useHappening, useTable } from "../context/table.ts";
import { turnToPage } from "./opened.ts";
import { PageBody } from "./page-text.tsx";
import { usePage } from "./use-pages.ts";

/** A new device, or a new address, does not know what its player has closed. After this long a page is left in the journal. */
const FRESH_MS = 60 * 60_000;

/** The page that the GM has just shown: over a player's screen until they close it, and on the TV until a fight. */
export default function ShownPage({ showing }: { showing: Showing }): ReactNode {
  const table = useTable();
  const { id, view } = table;
  const [seen, setSeen] = useRemembered<string>(`shown/${id}/${view.me.id}`, "");
  const mark = `${showing.page} ${showing.at}`;
  const isStale = useMemo(() => Date.now() - showing.at > FRESH_MS, [showing.at]) && view.me.role !== "tv";
  useHappening((happening) => {
    const isFightStart =
      happening.type === "line" && happening.line.notes.some((it) => it.kind === "round" && it.round === 1);
    if (isFightStart && view.me.role === "tv") setSeen(mark);
  });
  return seen !== mark && !isStale && <Shown page={showing.page} onClose={() => setSeen(mark)} />;
}

function Shown({ page: id, onClose }: { page: string; onClose: () => void }): ReactNode {
  const table = useTable();
  const answer = usePage(id);
  if (!answer?.ok) return null;
  const page = answer.value;
  const follow = (other: string): void => {
    onClose();
    turnToPage(table, other);
  };
  if (table.view.me.role === "tv") {
    return (
      <section className="page-tv stack" aria-label="Shown by the GM">
        <h2>{page.title}</h2>
        <PageBody page={page} onOpen={follow} />
      </section>
    );
  }
  const actions = (
    <>
      <p className="grow hint">It stays in your journal.</p>
      <Button kind="primary" onClick={onClose}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog title={page.title} onClose={onClose} actions={actions}>
      <PageBody page={page} onOpen={follow} />
    </Dialog>
  );
}
