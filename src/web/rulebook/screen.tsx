import { type ReactNode, useMemo } from "react";
import { buildGame } from "../../game/game.ts";
import type { GameDetail } from "../../table/api.ts";
import { hostKey } from "../connection/keys.ts";
import { useRequest } from "../connection/request.ts";
import { useAccent } from "../ui/accent.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { Empty, Loading } from "../ui/empty.tsx";
import { Page } from "../ui/page.tsx";
import { Rulebook } from "./rulebook.tsx";

export default function RulebookScreen({ path: [id = ""] }: { path: readonly string[] }): ReactNode {
  const [detail] = useRequest<GameDetail>(`/games/${encodeURIComponent(id)}`, hostKey());
  const built = useMemo(() => (detail?.ok && detail.value.doc ? buildGame(detail.value.doc) : undefined), [detail]);
  const game = built?.ok ? built.value : undefined;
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
