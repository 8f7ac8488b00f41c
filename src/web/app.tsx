import type { ComponentType, ReactNode } from "react";
import { usePath } from "./ui/browser/address.ts";
import { LinkButton } from "./ui/controls/button.tsx";
import { TapShield } from "./ui/controls/tap-shield.tsx";
import { Boundary } from "./ui/display/boundary.tsx";
import { Empty } from "./ui/display/empty.tsx";
import { Page } from "./ui/display/page.tsx";
import { lazyPart } from "./ui/overlays/lazy-part.ts";
import { Toasts } from "./ui/overlays/toast.tsx";

/** By the first part of the path. Each screen is given the other parts. */
const screens = new Map<string, ComponentType<{ path: readonly string[] }>>([
  ["", lazyPart(() => import("./screens/home/home.tsx"), "nobody")],
  ["join", lazyPart(() => import("./screens/join/join.tsx"), "nobody")],
  ["table", lazyPart(() => import("./screens/table/table.tsx"), "nobody")],
  ["lab", lazyPart(() => import("./screens/lab/lab.tsx"), "nobody")],
  ["odds", lazyPart(() => import("./screens/odds/odds.tsx"), "nobody")],
  ["rulebook", lazyPart(() => import("./screens/rulebook/screen.tsx"), "nobody")],
  ["workshop", lazyPart(() => import("./screens/workshop/screen.tsx"), "nobody")],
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
