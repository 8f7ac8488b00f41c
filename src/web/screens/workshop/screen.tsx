import "./workshop.css";
import type { ReactNode } from "react";
import type { Home } from "../../../table/protocol/api.ts";
import { hostKey } from "../../parts/connection/keys.ts";
import { useRequest } from "../../parts/connection/request.ts";
import { Button, LinkButton } from "../../ui/controls/button.tsx";
import { Empty, Loading } from "../../ui/display/empty.tsx";
import { Page } from "../../ui/display/page.tsx";
import { lazyPart } from "../../ui/overlays/lazy-part.ts";
import { DraftList } from "./drafts/draft-list.tsx";

const Opened = lazyPart(() => import("./opened.tsx"), "nobody");

export default function WorkshopScreen({ path: [id] }: { path: readonly string[] }): ReactNode {
  return <Workshop key={id} id={id} />;
}

function Workshop({ id }: { id: string | undefined }): ReactNode {
  const [home, reload] = useRequest<Home>("/home", hostKey());
  if (!home) return <Loading />;
  const game = home.ok ? home.value.games.find((each) => each.id === id) : undefined;
  if (home.ok && game) return <Opened summary={game} games={home.value.games} />;
  return (
    <Page title="Workshop" lead="Write a game of your own, or bend one that is here.">
      {!home.ok && <Empty title={home.error} action={<Button onClick={reload}>Try again</Button>} />}
      {home.ok && id === undefined && <DraftList games={home.value.games} onChange={reload} />}
      {home.ok && id !== undefined && (
        <Empty title="There is no such draft" action={<LinkButton href="/workshop">See your drafts</LinkButton>}>
          It may have been deleted.
        </Empty>
      )}
    </Page>
  );
}
