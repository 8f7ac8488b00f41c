import { type ReactNode, useMemo } from "react";
import type { Checked } from "../../../game/document/problem.ts";
import { buildGame } from "../../../game/load/game.ts";
import type { Game } from "../../../game/model/game.ts";
import type { GameDetail, Home } from "../../../table/protocol/api.ts";
import { problemsText } from "../../../table/rules/rules.ts";
import { gameChoices, gamePath } from "../../parts/connection/games.ts";
import { hostKey } from "../../parts/connection/keys.ts";
import { useRequest } from "../../parts/connection/request.ts";
import { FROM_TABLE, type Handoff, handedOver } from "../../parts/roster/handoff.ts";
import { useAccent } from "../../ui/browser/accent.ts";
import { navigate } from "../../ui/browser/address.ts";
import { LinkButton } from "../../ui/controls/button.tsx";
import { Select } from "../../ui/controls/choice.tsx";
import { Empty, Loading } from "../../ui/display/empty.tsx";
import { Notice } from "../../ui/display/notice.tsx";
import { Page } from "../../ui/display/page.tsx";
import { type HandedFight, Studies } from "./studies.tsx";
import { KeptUnder } from "./work/use-kept.ts";

export default function LabScreen({ path: [id] }: { path: readonly string[] }): ReactNode {
  const handoff = useMemo(() => (id === FROM_TABLE ? handedOver() : undefined), [id]);
  return (
    <Page title="Lab" lead="What does this rule do to the game?" wide>
      {handoff ? (
        <KeptUnder value={handoff.id}>
          <FromTable handoff={handoff} />
        </KeptUnder>
      ) : hostKey() ? (
        <Games id={id === FROM_TABLE ? undefined : id} />
      ) : (
        <HostOnly />
      )}
    </Page>
  );
}

function FromTable({ handoff }: { handoff: Handoff }): ReactNode {
  const given = useMemo(
    () => ({ encounter: handoff.encounter, options: handoff.rules.options, unplayed: handoff.unplayed }),
    [handoff],
  );
  const game = useMemo(() => buildGame(JSON.parse(handoff.rules.doc), handoff.rules.options), [handoff]);
  return <Built game={game} given={given} />;
}

function Games({ id }: { id: string | undefined }): ReactNode {
  const [home] = useRequest<Home>("/home", hostKey());
  if (!home) return <Loading />;
  if (!home.ok) return home.status === 401 ? <HostOnly /> : <Notice tone="bad">{home.error}</Notice>;
  const { games } = home.value;
  const chosen = id ?? games[0]?.id ?? "";
  return (
    <>
      <Select
        label="Game"
        className="lab-game"
        value={chosen}
        choices={gameChoices(games)}
        onChange={(next) => navigate(`/lab/${encodeURIComponent(next)}`, { replace: true })}
      />
      <KeptUnder value={chosen}>
        <Fetched key={chosen} id={chosen} />
      </KeptUnder>
    </>
  );
}

function Fetched({ id }: { id: string }): ReactNode {
  const [answer] = useRequest<GameDetail>(gamePath(id), hostKey());
  const game = useMemo(() => answer?.ok && answer.value.doc && buildGame(answer.value.doc), [answer]);
  if (!answer) return <Loading />;
  const isSound = game ? game.ok : false;
  return (
    <>
      {game ? (
        <Built game={game} />
      ) : (
        <Notice tone="bad">{answer.ok ? answer.value.problems.join(" ") : answer.error}</Notice>
      )}
      {answer.ok && !isSound && (
        <div>
          <LinkButton href={`/workshop/${encodeURIComponent(id)}`}>Open it in the workshop</LinkButton>
        </div>
      )}
    </>
  );
}

function Built({ game, given }: { game: Checked<Game>; given?: HandedFight }): ReactNode {
  useAccent(game.ok ? game.value.accent : undefined);
  if (game.ok) return <Studies game={game.value} given={given} />;
  return <Notice tone="bad">This game has problems to mend first. {problemsText(game.problems.slice(0, 3))}</Notice>;
}

function HostOnly(): ReactNode {
  return (
    <Empty title="The lab is for the host" action={<LinkButton href="/">Go to the front page</LinkButton>}>
      It shows a game’s creatures, so it opens from the link that Rulewright prints when it starts. A GM can also ask
      “How dangerous is this?” of an encounter at a table.
    </Empty>
  );
}
