import type { ComponentType, ReactNode } from "react";
import { usePath } from "./ui/browser/address.ts";
import { LinkButton } from "./ui/controls/button.tsx";
import { TapShield } from "./ui/controls/tap-shield.tsx";
import { Boundary } from "./ui/display/boundary.tsx";
import { Empty } from "./ui/display/empty.tsx";
import { Page } from "./ui/display/page.tsx";
import { Toasts } from "./ui/overlays/toast.tsx";

/** By the first part of the path. Each screen is given the other parts. */
export type Screens = ReadonlyMap<string, ComponentType<{ path: readonly string[] }>>;

export function Router({ screens }: { screens: Screens }): ReactNode {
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
