import { type ReactNode, useEffect, useState, useSyncExternalStore } from "react";
import type { Files, Shelf } from "../../../game/load/memory-reader.ts";
import { mainFile } from "../../../game/load/memory-reader.ts";
import type { Draft, GameDetail, GameSummary } from "../../../table/protocol/api.ts";
import { gamePath } from "../../parts/connection/games.ts";
import { hostKey } from "../../parts/connection/keys.ts";
import { request, useRequest } from "../../parts/connection/request.ts";
import { navigate } from "../../ui/browser/address.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Empty, Loading } from "../../ui/display/empty.tsx";
import { Notice } from "../../ui/display/notice.tsx";
import { toast } from "../../ui/overlays/toast.tsx";
import { Desk } from "./desk.tsx";
import { createDraft, downloadFiles, draftName, draftPath, renamed, workshopPath } from "./drafts/drafts.ts";
import { Saver } from "./drafts/saver.ts";

const LOOK_AGAIN = 1_500;
const STATUS = { saved: "Saved", saving: "Saving…", failed: "Not saved", conflict: "Not saved" } as const;

interface OpenedProps {
  readonly summary: GameSummary;
  readonly shelf: Shelf;
}

/** Fetches what the desk needs: the game's own files, and those of the games that it could extend. */
export default function Opened({ summary, games }: { summary: GameSummary; games: readonly GameSummary[] }): ReactNode {
  const [shelf, setShelf] = useState<Shelf>();
  useEffect(() => {
    const bundled = games.filter(({ source }) => source === "bundled");
    const asked = bundled.map(async ({ id }) => {
      const answer = await request<Files>(`${gamePath(id)}/files`, hostKey());
      return answer.ok ? [[id, answer.value] as const] : [];
    });
    Promise.all(asked).then((found) => setShelf(Object.fromEntries(found.flat())));
  }, [games]);
  const path = draftPath(summary.id);
  if (!shelf) return <Loading />;
  return path ? <Stored path={path} summary={summary} shelf={shelf} /> : <Followed summary={summary} shelf={shelf} />;
}

function Stored({ path, ...opened }: OpenedProps & { path: string }): ReactNode {
  const [draft, reload] = useRequest<Draft>(path, hostKey());
  if (!draft) return <Loading />;
  if (!draft.ok) return <Empty title={draft.error} action={<Button onClick={reload}>Try again</Button>} />;
  return <Drafting draft={draft.value} {...opened} />;
}

function Drafting({ draft, summary, shelf }: OpenedProps & { draft: Draft }): ReactNode {
  const [saver] = useState(() => new Saver(draft));
  const { files, status, error } = useSyncExternalStore(saver.watch, () => saver.state);

  async function saveAsCopy(): Promise<void> {
    const name = `${saver.name} (copy)`;
    const made = await createDraft(name, renamed(files, name));
    if (!made) return;
    saver.forget();
    navigate(workshopPath(made));
  }

  async function settle(): Promise<boolean> {
    const saved = await saver.save();
    if (!saved) toast("The draft has to be saved first.", { tone: "bad" });
    return saved;
  }

  return (
    <Desk
      summary={summary}
      shelf={shelf}
      files={files}
      main={mainFile(files)}
      status={STATUS[status]}
      onEdit={(next) => saver.edit(next)}
      onNamed={(name) => {
        saver.name = draftName(name);
      }}
      settle={settle}
    >
      {error && (
        <Notice tone="bad">
          <div className="row">
            <p className="grow">
              {error}{" "}
              {status === "failed"
                ? "Your changes are kept in this browser, and saving is tried again every few seconds."
                : "Save your changes as a copy, and nothing is lost."}
            </p>
            <Button small onClick={() => downloadFiles(saver.name, files)}>
              Download
            </Button>
            {status === "conflict" && (
              <Button small kind="primary" onClick={saveAsCopy}>
                Save mine as a copy
              </Button>
            )}
          </div>
        </Notice>
      )}
    </Desk>
  );
}

/** A game on disk. It is only read, and read again whenever it changes. */
function Followed({ summary, shelf }: OpenedProps): ReactNode {
  const [seen, setSeen] = useState<{ detail: GameDetail; files: Files }>();
  const [error, setError] = useState<string>();
  useEffect(() => {
    let version: string | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let wanted = true;
    async function look(): Promise<void> {
      const detail = await request<GameDetail>(gamePath(summary.id), hostKey());
      const changed = detail.ok && detail.value.version !== version;
      const files = changed ? await request<Files>(`${gamePath(summary.id)}/files`, hostKey()) : undefined;
      if (detail.ok && files?.ok) {
        version = detail.value.version;
        setSeen({ detail: detail.value, files: files.value });
      }
      setError(detail.ok ? undefined : detail.error);
      if (wanted) timer = setTimeout(look, LOOK_AGAIN);
    }
    look();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [summary.id]);

  if (!seen) return <Loading>{error}</Loading>;
  const { detail, files } = seen;
  return (
    <Desk
      summary={detail}
      shelf={shelf}
      files={files}
      main={Object.keys(files)[0] ?? "game.yaml"}
      served={detail.problems.length === 0 ? detail.doc : undefined}
      status={summary.source === "folder" ? "Read-only: following its folder" : "Read-only"}
    >
      {error && <Notice tone="bad">{error}</Notice>}
    </Desk>
  );
}
