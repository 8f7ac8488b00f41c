import type { ComponentType, ReactNode } from "react";
import { usePath } from "./ui/address.ts";
import { Boundary } from "./ui/boundary.tsx";
import { LinkButton } from "./ui/button.tsx";
import { Empty } from "./ui/empty.tsx";
import { lazyPart } from "./ui/lazy-part.ts";
import { Page } from "./ui/page.tsx";
import { TapShield } from "./ui/tap-shield.tsx";
import { Toasts } from "./ui/toast.tsx";

/** By the first part of the path. Each screen is given the other parts. */
const screens = new Map<string, ComponentType<{ path: readonly string[] }>>([
  ["", lazyPart(() => import("./home/home.tsx"), "nobody")],
  ["join", lazyPart(() => import("./join/join.tsx"), "nobody")],
  ["table", lazyPart(() => import("./table/table.tsx"), "nobody")],
  ["lab", lazyPart(() => import("./lab/lab.tsx"), "nobody")],
  ["odds", lazyPart(() => import("./odds/odds.tsx"), "nobody")],
  ["rulebook", lazyPart(() => import("./rulebook/screen.tsx"), "nobody")],
  ["workshop", lazyPart(() => import("./workshop/screen.tsx"), "nobody")],
]);

export function App(): ReactNode {
  const [first = "", ...path] = usePath();
  const Screen = screens.get(first) ?? Missing;
  return (
    <>
      <Boundary key={first}>
        <Screen path={path} />
      </Boundary>
      <Toasts />
      <TapShield />
    </>
  );
}

function Missing(): ReactNode {
  return (
    <Page title="No such page" narrow>
      <Empty title="There is nothing at this address" action={<LinkButton href="/">Go to the front page</LinkButton>}>
        Check that the whole link was copied.
      </Empty>
    </Page>
  );
}
