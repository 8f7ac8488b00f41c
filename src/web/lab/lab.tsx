import { type ReactNode, useMemo } from "react";
import { buildGame, type Game } from "../../game/game.ts";
import type { Checked } from "../../game/problem.ts";
import type { GameDetail, Home } from "../../table/api.ts";
import { problemsText } from "../../table/rules.ts";
import { gameChoices, gamePath } from "../connection/games.ts";
import { hostKey } from "../connection/keys.ts";
import { useRequest } from "../connection/request.ts";
import { useAccent } from "../ui/accent.ts";
import { navigate } from "../ui/address.ts";
import { LinkButton } from "../ui/button.tsx";
import { Select } from "../ui/choice.tsx";
import { Empty, Loading } from "../ui/empty.tsx";
import { Notice } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";
import { Bench, type Given } from "./bench.tsx";
import { FROM_TABLE, type Handoff, handedOver } from "./handoff.ts";
import { encounterFrom } from "./setup.ts";
import { KeptUnder } from "./use-kept.ts";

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
    () => ({ encounter: encounterFrom(handoff), options: handoff.rules.options, unplayed: handoff.unplayed ?? [] }),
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
  return game ? (
    <Built game={game} />
  ) : (
    <Notice tone="bad">{answer.ok ? answer.value.problems.join(" ") : answer.error}</Notice>
  );
}

function Built({ game, given }: { game: Checked<Game>; given?: Given }): ReactNode {
  useAccent(game.ok ? game.value.accent : undefined);
  if (game.ok) return <Bench game={game.value} given={given} />;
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
