import "../../parts/notes/log.css";
import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from "react";
import type { LogPage } from "../../../table/protocol/messages.ts";
import type { LogLine } from "../../../table/state/journal-entry.ts";
import { attempt } from "../../parts/connection/request.ts";
import { type SeatAtTable, useKnown, useTable } from "../../parts/context/table.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Empty } from "../../ui/display/empty.tsx";
import { Line } from "./line.tsx";

const TYPING_MS = 250;
/** How near the end, in pixels, still counts as following the log. */
const NEAR = 60;

/** The shared log as it grows. */
export function Log(): ReactNode {
  const table = useTable();
  const log = useKnown("log");
  async function earlier(before: string): Promise<void> {
    const page = await fetchPage(table, { before });
    if (page) table.connection.prepend(page, before);
  }
  return (
    <Lines page={log} onEarlier={earlier}>
      <Empty title="Nothing has happened yet">Every roll will be written here, with each die.</Empty>
    </Lines>
  );
}

/** The lines of the whole log that hold some words. */
export function Found({ words }: { words: string }): ReactNode {
  const { id, key } = useTable();
  const [found, setFound] = useState<LogPage>();

  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(
      () => fetchPage({ id, key }, { q: words }).then((page) => wanted && setFound(page)),
      TYPING_MS,
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [id, key, words]);

  async function earlier(before: string): Promise<void> {
    const page = await fetchPage({ id, key }, { q: words, before });
    if (page)
      setFound((now) => (now && now === found ? { lines: [...page.lines, ...now.lines], more: page.more } : now));
  }

  return (
    <Lines page={found ?? { lines: [], more: false }} onEarlier={earlier}>
      {found && <Empty title="No line has those words">Try a name, or fewer words.</Empty>}
    </Lines>
  );
}

async function fetchPage(
  { id, key }: Pick<SeatAtTable, "id" | "key">,
  query: Record<string, string>,
): Promise<LogPage | undefined> {
  const answer = await attempt<LogPage>(`/tables/${id}/log?${new URLSearchParams(query)}`, key);
  return answer.ok ? answer.value : undefined;
}

interface LinesProps {
  readonly page: LogPage;
  readonly onEarlier: (before: string) => void;
  /** What shows when there are no lines. */
  readonly children: ReactNode;
}

function Lines({ page: { lines, more }, onEarlier, children }: LinesProps): ReactNode {
  const { view, send } = useTable();
  const scroller = useRef<HTMLElement>(null);
  const following = useRef(true);
  const fromEnd = useRef(0);
  const [first, last] = [lines[0], lines.at(-1)];
  const undone = undoneIn(lines);

  useLayoutEffect(() => {
    const box = scroller.current;
    if (box && first && !following.current && fromEnd.current > 0) box.scrollTop = box.scrollHeight - fromEnd.current;
    fromEnd.current = 0;
  }, [first]);

  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box) return;
    following.current ||= last?.seat === view.me.id;
    const follow = (): void => void (following.current && box.scrollTo(0, box.scrollHeight));
    follow();
    const observer = new ResizeObserver(follow);
    observer.observe(box);
    return () => observer.disconnect();
  }, [last, view.me.id]);

  function earlier(before: string): void {
    const box = scroller.current;
    following.current = false;
    fromEnd.current = box ? box.scrollHeight - box.scrollTop : 0;
    onEarlier(before);
  }

  return (
    <section
      ref={scroller}
      className="log"
      aria-label="Log"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
      tabIndex={0}
      onScroll={({ currentTarget: box }) => {
        following.current = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR;
      }}
    >
      {more && first && (
        <Button kind="quiet" small onClick={() => earlier(first.id)}>
          Show earlier lines
        </Button>
      )}
      {lines.length === 0 && children}
      <ol>
        {lines.map((line) => (
          <Line
            key={line.id}
            line={line}
            byGm={view.seats[line.seat]?.role === "gm"}
            undone={undone.has(line.id)}
            send={view.gm?.undoable[line.id] ? send : undefined}
          />
        ))}
      </ol>
    </section>
  );
}

function undoneIn(lines: readonly LogLine[]): Set<string> {
  const undone = new Set<string>();
  for (const { undoes, redoes } of lines) {
    if (undoes) undone.add(undoes);
    if (redoes) undone.delete(redoes);
  }
  return undone;
}
