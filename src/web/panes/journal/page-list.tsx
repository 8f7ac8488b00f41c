import type { ReactNode } from "react";
import { useEffect, useRef, useState } from "react";
import { THE_PARTY } from "../../../table/pages/page.ts";
import type { PageSummary } from "../../../table/pages/reading.ts";
import type { Command } from "../../../table/protocol/command.ts";
import type { View } from "../../../table/visibility/view.ts";
import { exportPages } from "../../parts/connection/downloads.ts";
import { useTable } from "../../parts/context/table.ts";
import { openedPage } from "../../parts/pages/opened.ts";
import { usePages } from "../../parts/pages/use-pages.ts";
import { useMedia } from "../../ui/browser/media.ts";
import { Button } from "../../ui/controls/button.tsx";
import { TextField } from "../../ui/controls/field.tsx";
import { Notice, Tag } from "../../ui/display/notice.tsx";
import { Menu } from "../../ui/overlays/menu.tsx";
import { pickMarkdown } from "./import-markdown.ts";

/** A folder with more pages than this starts closed, as do all the folders of a journal with ten times as many. */
const FEW = 12;
const inOrder = new Intl.Collator(undefined, { numeric: true }).compare;

interface PageListProps {
  readonly opened: string | undefined;
  readonly onAdded: (page: string) => void;
}

export function PageList({ opened, onAdded }: PageListProps): ReactNode {
  const table = useTable();
  const { id, key, view, isGm, send } = table;
  const [query, setQuery] = useState("");
  const answer = usePages(query);
  const pages = answer?.ok ? answer.value : [];
  const folder = pages.find((it) => it.id === opened)?.folder;
  useFirstPage(query === "" ? pages : []);

  async function add(command: Command): Promise<void> {
    const [page] = (await send(command))?.created ?? [];
    if (page === undefined) return;
    if (command.type === "page.recap") openedPage.set(page);
    else onAdded(page);
  }

  return (
    <nav className="journal-list stack tight" aria-label="Pages">
      <div className="row nowrap">
        <TextField
          label="Search the journal"
          hideLabel
          type="search"
          placeholder="Search"
          className="grow"
          maxLength={200}
          value={query}
          onChange={setQuery}
        />
        <Menu
          small
          label="New"
          items={[
            {
              label: isGm ? "A page" : "A page of my own",
              onSelect: () => add({ type: "page.add", title: "Untitled", folder }),
            },
            {
              label: "A page for the whole party",
              onSelect: () => add({ type: "page.add", title: "Party notes", party: true }),
            },
            isGm && {
              label: "A person",
              onSelect: () => add({ type: "page.add", title: "Someone", folder: "People", person: {} }),
            },
            isGm && { label: "Tonight’s recap", onSelect: () => add({ type: "page.recap" }) },
            isGm && { label: "From Markdown files…", onSelect: () => pickMarkdown(table, false) },
            isGm && { label: "From a folder…", onSelect: () => pickMarkdown(table, true) },
          ]}
        >
          New
        </Menu>
      </div>
      {answer && !answer.ok && <Notice tone="bad">{answer.error}</Notice>}
      {answer?.ok && pages.length === 0 && (
        <p className="hint" role="status">
          {query
            ? "No page says that."
            : isGm
              ? "There are no pages yet."
              : "What the GM shows you is kept here, with what you write."}
        </p>
      )}
      {query ? <Pages pages={pages} opened={opened} /> : <Folder pages={pages} depth={0} opened={opened} />}
      {pages.length > 0 && !query && (
        <Button small kind="quiet" icon="download" onClick={() => exportPages(id, key, view.name)}>
          Save as Markdown
        </Button>
      )}
    </nav>
  );
}

/** Where there is room for both, the journal opens at its first page. */
function useFirstPage(pages: readonly PageSummary[]): void {
  const isRoomy = useMedia("(min-width: 56rem)");
  const [first] = pages.filter(({ folder }) => folder === "").sort((a, b) => inOrder(a.title, b.title));
  const hasOpened = useRef(false);
  useEffect(() => {
    if (!first || hasOpened.current) return;
    hasOpened.current = true;
    if (isRoomy && openedPage.get() === undefined) openedPage.set(first.id);
  }, [first, isRoomy]);
}

interface FolderProps {
  readonly pages: readonly PageSummary[];
  readonly opened: string | undefined;
  readonly depth: number;
}

function Folder({ pages, depth, opened }: FolderProps): ReactNode {
  const inner = new Map<string, PageSummary[]>();
  for (const page of pages) {
    const name = page.folder.split("/")[depth] ?? "";
    if (!inner.get(name)?.push(page)) inner.set(name, [page]);
  }
  const loose = (inner.get("") ?? []).sort((a, b) => inOrder(a.title, b.title));
  const names = [...inner.keys()].filter(Boolean).sort(inOrder);
  return (
    <>
      <Pages pages={loose} opened={opened} />
      {names.map((name) => (
        <Subfolder
          key={name}
          name={name}
          pages={inner.get(name) ?? []}
          depth={depth + 1}
          opened={opened}
          isAmongFew={pages.length <= FEW * 10}
        />
      ))}
    </>
  );
}

function Subfolder({ name, isAmongFew, ...folder }: FolderProps & { name: string; isAmongFew: boolean }): ReactNode {
  const { isGm, send } = useTable();
  const { pages, opened } = folder;
  const [chosen, setOpen] = useState<boolean>();
  const isOpen = chosen ?? ((isAmongFew && pages.length <= FEW) || pages.some(({ id }) => id === opened));
  const remove = (): unknown => send({ type: "page.remove", pages: pages.map(({ id }) => id) });
  return (
    <div className="journal-folder">
      <div className="row nowrap">
        <button type="button" className="bare grow label" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {name}
        </button>
        {isGm && (
          <Menu
            small
            label={`More for ${name}`}
            items={[{ label: "Remove the folder and its pages", danger: true, onSelect: remove }]}
          />
        )}
      </div>
      {isOpen && <Folder {...folder} />}
    </div>
  );
}

function Pages({ pages, opened }: Omit<FolderProps, "depth">): ReactNode {
  const { view } = useTable();
  if (pages.length === 0) return null;
  return (
    <ul>
      {pages.map(({ id, title, owner, readers = [], excerpt }) => (
        <li key={id}>
          <button type="button" className="bare" aria-current={id === opened} onClick={() => openedPage.set(id)}>
            {title} {owner === null && readers.length > 0 && <Tag tone="good">Shown</Tag>}
            {owner !== null && <Tag>{ownerName(view, owner)}</Tag>}
            {excerpt && <span className="hint">{excerpt}</span>}
          </button>
        </li>
      ))}
    </ul>
  );
}

function ownerName({ me, seats }: View, owner: string): string {
  if (owner === THE_PARTY) return "Party";
  return owner === me.id ? "Mine" : (seats[owner]?.name ?? "A player");
}
