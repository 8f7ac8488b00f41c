import "./home.css";
import { type ReactNode, Suspense, useEffect, useState } from "react";
import type { GameSummary, Home, TableSummary } from "../../../table/protocol/api.ts";
import { hostKey, lastJoined, leaveTabSeat } from "../../parts/connection/keys.ts";
import { attempt, useRequest } from "../../parts/connection/request.ts";
import { navigate } from "../../ui/browser/address.ts";
import { pickFile } from "../../ui/browser/files.ts";
import { Button, LinkButton } from "../../ui/controls/button.tsx";
import { Link } from "../../ui/controls/link.tsx";
import { Empty, Loading } from "../../ui/display/empty.tsx";
import { Page, Section } from "../../ui/display/page.tsx";
import { lazyPart } from "../../ui/overlays/lazy-part.ts";
import { GameCard } from "./game-card.tsx";
import { Tables } from "./tables.tsx";

const NewTable = lazyPart(() => import("./new-table.tsx"), "nobody");

export default function HomeScreen(): ReactNode {
  const key = hostKey();
  return key ? <Hosting hostKey={key} /> : <Visiting />;
}

function Hosting({ hostKey: key }: { hostKey: string }): ReactNode {
  const [home, reload] = useRequest<Home>("/home", key);
  const [chosen, setChosen] = useState<GameSummary>();
  useEffect(leaveTabSeat, []);
  if (home && !home.ok && (home.status === 401 || home.status === 403)) return <Visiting />;

  async function importTable(body: File): Promise<void> {
    const answer = await attempt<TableSummary>("/import", key, { body });
    if (answer.ok) navigate(`/table/${answer.value.id}`);
  }

  const tools = (
    <nav className="home-tools" aria-label="Tools">
      <LinkButton kind="quiet" small href="/odds">
        Odds
      </LinkButton>
      <LinkButton kind="quiet" small href="/lab">
        Lab
      </LinkButton>
      <LinkButton kind="quiet" small href="/workshop">
        Workshop
      </LinkButton>
    </nav>
  );
  const importing = (
    <Button kind="quiet" small icon="upload" onClick={() => pickFile("", importTable)}>
      Import a table
    </Button>
  );
  return (
    <Page title="What shall we play?" lead="Open a table, and your friends join from their phones." actions={tools}>
      {!home && <Loading />}
      {home && !home.ok && <Empty title={home.error} action={<Button onClick={reload}>Try again</Button>} />}
      {home?.ok && home.value.tables.length > 0 && (
        <Section title="Your tables">
          <Tables tables={home.value.tables} onChange={reload} />
        </Section>
      )}
      {home?.ok && (
        <Section title="Start a table" actions={importing}>
          <div className="home-games">
            {home.value.games.map((game) => (
              <GameCard key={game.id} game={game} onNewTable={() => setChosen(game)} />
            ))}
          </div>
          <p className="muted">
            Have a game of your own? Write it in the <Link href="/workshop">workshop</Link>.
          </p>
        </Section>
      )}
      <Suspense>{chosen && <NewTable summary={chosen} onClose={() => setChosen(undefined)} />}</Suspense>
    </Page>
  );
}

function Visiting(): ReactNode {
  const table = lastJoined();
  return (
    <Page title="Welcome" lead="Rulewright hosts tabletop role-playing games, with sheets, dice and fights." narrow>
      {table && (
        <LinkButton kind="primary" href={`/table/${table}`}>
          Return to your table
        </LinkButton>
      )}
      <Section title="To play">
        <p>Open the invite link that your GM sends, or scan the code on their screen.</p>
      </Section>
      <Section title="To host">
        <p>
          Open the link that <code>rulewright</code> printed when it started. If you have lost it,{" "}
          <code>rulewright host-link</code> prints it again.
        </p>
      </Section>
      <Section title="Meanwhile">
        <p>
          Anyone can work out the <Link href="/odds">exact odds of a roll</Link>.
        </p>
      </Section>
    </Page>
  );
}
