import { Content, Item, Root, Trigger } from "@radix-ui/react-dropdown-menu";
import type { ReactNode } from "react";
import { createPortal } from "react-dom";
import { classes } from "../browser/classes.ts";
import type { MenuItem } from "./menu.tsx";

interface MenuListProps {
  readonly label: string;
  readonly items: readonly MenuItem[];
  /** The button that opened it. */
  readonly opener: HTMLElement;
  readonly onClose: () => void;
}

const MARGIN = 8;

export default function MenuList({ label, items, opener, onClose }: MenuListProps): ReactNode {
  const { top, left, width, height } = opener.getBoundingClientRect();

  // Focuses the button before closing, so that a dialog opened by a menu item returns focus to it.
  function leave(): void {
    opener.focus();
    onClose();
  }

  return createPortal(
    <Root open modal={false} onOpenChange={onClose}>
      {/* The button is drawn before this library loads, so the list is placed by an empty box that lies over it. */}
      <Trigger asChild>
        <span aria-hidden style={{ position: "fixed", top, left, width, height, pointerEvents: "none" }} />
      </Trigger>
      <Content
        className="menu"
        aria-label={label}
        aria-labelledby={undefined}
        align="end"
        collisionPadding={MARGIN}
        loop
        onEscapeKeyDown={leave}
        onKeyDown={({ key }) => key === "Tab" && leave()}
        onCloseAutoFocus={(event) => event.preventDefault()}
        onInteractOutside={(event) => opener.contains(event.target as Node) && event.preventDefault()}
      >
        {items.map((item) => (
          <Item
            key={item.label}
            className={classes(item.danger && "bad")}
            disabled={item.disabled}
            onSelect={() => {
              leave();
              item.onSelect();
            }}
          >
            {item.label}
          </Item>
        ))}
      </Content>
    </Root>,
    // An open dialog puts the rest of the page out of reach.
    opener.closest("dialog") ?? document.body,
  );
}
