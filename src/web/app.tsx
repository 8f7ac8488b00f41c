import { type ComponentType, lazy, type ReactNode } from "react";
import { usePath } from "./ui/address.ts";
import { Boundary } from "./ui/boundary.tsx";
import { LinkButton } from "./ui/button.tsx";
import { Empty } from "./ui/empty.tsx";
import { Page } from "./ui/page.tsx";
import { TapShield } from "./ui/tap-shield.tsx";
import { Toasts } from "./ui/toast.tsx";

/** By the first part of the path. Each screen is given the other parts. */
const screens = new Map<string, ComponentType<{ path: readonly string[] }>>([
  ["", lazy(() => import("./home/home.tsx"))],
  ["join", lazy(() => import("./join/join.tsx"))],
  ["table", lazy(() => import("./table/table.tsx"))],
  ["lab", lazy(() => import("./lab/lab.tsx"))],
  ["odds", lazy(() => import("./odds/odds.tsx"))],
  ["rulebook", lazy(() => import("./rulebook/screen.tsx"))],
  ["workshop", lazy(() => import("./workshop/screen.tsx"))],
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
