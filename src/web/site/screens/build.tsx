import type { ReactNode } from "react";
import { Builder } from "../../parts/builder/builder.tsx";
import { currentPath, navigate } from "../../ui/browser/address.ts";
import { Empty, Loading } from "../../ui/display/empty.tsx";
import { Page } from "../../ui/display/page.tsx";
import { openOwn, usePublishedGame } from "./own-characters.ts";

export default function BuildScreen(): ReactNode {
  const { detail, game } = usePublishedGame();
  if (!detail) return <Loading />;
  // The builder closes after its character has been kept too, by when the page has gone on to the sheet.
  const leave = (): unknown => currentPath() === "/build" && navigate("/", { replace: true });
  return (
    <Page title={game?.name ?? "A new character"} narrow>
      {!detail.ok && <Empty title={detail.error} />}
      {game && (
        <Builder
          game={game}
          storageKey="own"
          onDone={(data, { passport }) => openOwn({ data, passport })}
          onClose={leave}
        />
      )}
    </Page>
  );
}
