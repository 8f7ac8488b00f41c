import type { ReactNode } from "react";
import { useGame } from "../../parts/connection/use-game.ts";
import { Rulebook } from "../../parts/rulebook/rulebook.tsx";
import { useAccent } from "../../ui/browser/accent.ts";
import { Button, LinkButton } from "../../ui/controls/button.tsx";
import { Empty, Loading } from "../../ui/display/empty.tsx";
import { Page } from "../../ui/display/page.tsx";

export default function RulebookScreen({ path: [id = ""] }: { path: readonly string[] }): ReactNode {
  const { detail, game } = useGame(id);
  useAccent(game?.accent);
  if (!detail) return <Loading />;
  if (game) {
    return (
      <Page
        title={game.name}
        lead={game.text}
        actions={
          <Button kind="quiet" small onClick={() => print()}>
            Print
          </Button>
        }
      >
        <Rulebook game={game} />
      </Page>
    );
  }
  return (
    <Page title="Rulebook" narrow>
      {detail.ok ? (
        <Empty
          title="This game has mistakes to mend first"
          action={<LinkButton href={`/workshop/${encodeURIComponent(id)}`}>Open it in the workshop</LinkButton>}
        />
      ) : (
        <Empty title={detail.error} action={<LinkButton href="/">Go to the front page</LinkButton>}>
          At a table, everyone finds the rulebook in the table’s menu.
        </Empty>
      )}
    </Page>
  );
}
