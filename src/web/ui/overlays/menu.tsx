import { type ReactNode, Suspense, useState } from "react";
import { Button, type ButtonLook, IconButton } from "../controls/button.tsx";
import { lazyPart } from "./lazy-part.ts";

export interface MenuItem {
  readonly label: string;
  readonly onSelect: () => void;
  readonly danger?: boolean;
  readonly disabled?: boolean;
}

interface MenuProps extends ButtonLook {
  readonly label: string;
  /** `false` leaves one out, so that a condition can be written in place. */
  readonly items: readonly (MenuItem | false | undefined)[];
  /** The words on the button. Without them it is an icon. */
  readonly children?: ReactNode;
}

// The list's library is too large for a player's first screen.
const MenuList = lazyPart(() => import("./menu-list.tsx"));

export function Menu({ label, items, children, ...look }: MenuProps): ReactNode {
  const [opener, setOpener] = useState<HTMLElement>();
  const trigger = {
    ...look,
    "aria-haspopup": "menu",
    "aria-expanded": opener !== undefined,
    onClick: ({ currentTarget }: { currentTarget: HTMLElement }) => setOpener(opener ? undefined : currentTarget),
  } as const;
  return (
    <>
      {children ? <Button {...trigger}>{children}</Button> : <IconButton icon="more" label={label} {...trigger} />}
      <Suspense>
        {opener && (
          <MenuList
            label={label}
            items={items.flatMap((item) => item || [])}
            opener={opener}
            onClose={() => setOpener(undefined)}
          />
        )}
      </Suspense>
    </>
  );
}
