import type { ReactNode } from "react";
import { useEffect, useState } from "react";
import { unpackLink } from "../../../table/sheets/travel/luggage.ts";
import { navigate } from "../../ui/browser/address.ts";
import { LinkButton } from "../../ui/controls/button.tsx";
import { Empty, Loading } from "../../ui/display/empty.tsx";
import { Page } from "../../ui/display/page.tsx";
import { keepOwn, sheetPath, usePublishedGame } from "./own-characters.ts";

/** Where a character's link leads. */
export default function BringScreen(): ReactNode {
  const { detail, game } = usePublishedGame();
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    const traveler = game && unpackLink(location.hash, game);
    if (Array.isArray(traveler)) setProblem(traveler.join(" "));
    else if (traveler)
      keepOwn(traveler).then((answer) =>
        answer.ok ? navigate(sheetPath(answer.value.actor), { replace: true }) : setProblem(answer.error),
      );
  }, [game]);

  const trouble = detail?.ok === false ? detail.error : problem;
  if (trouble === undefined) return <Loading>Unpacking your character…</Loading>;
  return (
    <Page title="That character cannot come in" narrow>
      <Empty title={trouble} action={<LinkButton href="/">Go to the front page</LinkButton>}>
        Nothing here has changed.
      </Empty>
    </Page>
  );
}
