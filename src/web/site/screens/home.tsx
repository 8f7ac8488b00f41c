import type { ReactNode } from "react";
import { Suspense, useEffect, useState } from "react";
import { BOOK_PAGE } from "../../../authoring/site/publication.ts";
import type { Home, TableSummary } from "../../../table/protocol/api.ts";
import { exportTable } from "../../parts/connection/downloads.ts";
import { hostKey, leaveTabSeat } from "../../parts/connection/keys.ts";
import { useOpenTable } from "../../parts/connection/open-table.ts";
import { attempt, useRequest } from "../../parts/connection/request.ts";
import { Tables } from "../../screens/home/tables.tsx";
import { navigate } from "../../ui/browser/address.ts";
import { pickFile } from "../../ui/browser/files.ts";
import { Button, LinkButton } from "../../ui/controls/button.tsx";
import { Link } from "../../ui/controls/link.tsx";
import { Empty, Loading } from "../../ui/display/empty.tsx";
import { Notice } from "../../ui/display/notice.tsx";
import { Page, Section } from "../../ui/display/page.tsx";
import { lazyPart } from "../../ui/overlays/lazy-part.ts";
import type { ShelvedTable } from "../host/shelf.ts";
import { OWN_TABLE } from "../own-table.ts";
import { openOwn, sheetPath, usePublishedGame } from "./own-characters.ts";
import "../../screens/home/home.css";

const NewTable = lazyPart(() => import("../../screens/home/new-table.tsx"), "nobody");
const BringDialog = lazyPart(
  async () => ({ default: (await import("../../parts/travel/bring-dialog.tsx")).BringDialog }),
  "nobody",
);

export default function SiteHome(): ReactNode {
  const { detail, game } = usePublishedGame();
  const [home, reload] = useRequest<Home & { tables: ShelvedTable[] }>("/home", hostKey());
  const [asking, setAsking] = useState<"table" | "character">();
  const open = useOpenTable();
  useEffect(leaveTabSeat, []);
  // Until the shelf is read, a page with no characters on it would look as if they were lost.
  if (!detail || !home) return <Loading />;
  if (!detail.ok || !game) return <Empty title={detail.ok ? "This game does not load." : detail.error} />;

  const tables: readonly ShelvedTable[] = home.ok ? home.value.tables : [];
  const own = tables.find(({ id }) => id === OWN_TABLE.id);
  const close = (): void => setAsking(undefined);
  async function importTable(body: File): Promise<void> {
    const answer = await attempt<TableSummary>("/import", hostKey(), { body });
    if (answer.ok) navigate(`/table/${answer.value.id}`);
  }

  const tools = (
    <nav className="home-tools" aria-label="Tools">
      <a className="button quiet small" href={BOOK_PAGE}>
        Rulebook
      </a>
      <LinkButton kind="quiet" small href="/odds">
        Odds
      </LinkButton>
      <LinkButton kind="quiet" small href="/lab">
        Lab
      </LinkButton>
    </nav>
  );
  return (
    <Page title={game.name} lead={game.text} actions={tools}>
      {!home.ok && <Notice tone="bad">{home.error}</Notice>}
      <Section title="Your characters">
        <div className="stack">
          {own && own.characters.length > 0 && (
            <ul className="ruled">
              {own.characters.map(({ id, name }) => (
                <li key={id}>
                  <Link className="home-table grow" href={sheetPath(id)}>
                    <b>{name}</b>
                  </Link>
                </li>
              ))}
            </ul>
          )}
          <div className="row">
            <LinkButton kind="primary" icon="plus" href="/build">
              Make a character
            </LinkButton>
            <Button icon="upload" onClick={() => setAsking("character")}>
              Bring a character
            </Button>
            {own && (
              <Button kind="quiet" icon="download" onClick={() => exportTable(own.id, hostKey(), own.name)}>
                Export them all
              </Button>
            )}
          </div>
        </div>
      </Section>
      <Section title="A table on this screen">
        <div className="stack">
          {tables.some((it) => it !== own) && <Tables tables={tables.filter((it) => it !== own)} onChange={reload} />}
          {detail.value.adventures.map(({ id, name, text }) => (
            <div key={id} className="card stack tight">
              <h3>{name}</h3>
              <p className="muted">{text}</p>
              <div className="row">
                <Button kind="primary" onClick={() => open({ game: game.id, adventure: id })}>
                  Play now
                </Button>
              </div>
            </div>
          ))}
          <div className="row">
            <Button onClick={() => setAsking("table")}>New table…</Button>
            <Button kind="quiet" icon="upload" onClick={() => pickFile("", importTable)}>
              Import a table
            </Button>
          </div>
        </div>
      </Section>
      <Notice>
        Your characters and tables are kept in this browser alone. A browser may clear them: when it is short of space,
        when you clear its data, or after some weeks without a visit. Export what you want to keep.
      </Notice>
      <Suspense>
        {asking === "table" && <NewTable summary={detail.value} onClose={close} />}
        {asking === "character" && <BringDialog game={game} onBring={openOwn} onClose={close} />}
      </Suspense>
    </Page>
  );
}
