import { type KeyboardEvent, type ReactNode, useId, useRef, useState } from "react";
import { Button, type ButtonLook, IconButton } from "./button.tsx";
import { classes } from "./classes.ts";
import { stepped } from "./tabs.tsx";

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

const MARGIN = 8;

export function Menu({ label, items, children, ...look }: MenuProps): ReactNode {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState(false);
  const enabled = (): HTMLElement[] => [...(list.current?.querySelectorAll<HTMLElement>("button:enabled") ?? [])];

  function toggled(isOpen: boolean): void {
    setOpen(isOpen);
    if (!isOpen || !button.current || !list.current) return;
    place(list.current, button.current.getBoundingClientRect());
    enabled()[0]?.focus();
  }

  function step(event: KeyboardEvent): void {
    if (event.key === "Tab") list.current?.hidePopover();
    const all = enabled();
    const from = all.findIndex((item) => item.matches(":focus"));
    const next = all[stepped(event.key, from, all.length, ["ArrowUp", "ArrowDown"])];
    if (next) event.preventDefault();
    next?.focus();
  }

  function select(item: MenuItem): void {
    list.current?.hidePopover();
    button.current?.focus();
    item.onSelect();
  }

  const trigger = { ...look, ref: button, popoverTarget: id, "aria-haspopup": "menu", "aria-expanded": open } as const;
  return (
    <>
      {children ? <Button {...trigger}>{children}</Button> : <IconButton icon="more" label={label} {...trigger} />}
      <div
        ref={list}
        id={id}
        popover="auto"
        role="menu"
        aria-label={label}
        className={classes("menu", open && "placed")}
        onToggle={(event) => toggled(event.newState === "open")}
        onKeyDown={step}
      >
        {items.map(
          (item) =>
            item && (
              <button
                key={item.label}
                type="button"
                role="menuitem"
                className={classes(item.danger && "bad")}
                disabled={item.disabled}
                onClick={() => select(item)}
              >
                {item.label}
              </button>
            ),
        )}
      </div>
    </>
  );
}

/** Under its button where there is room, and otherwise over it. */
function place(menu: HTMLElement, button: DOMRect): void {
  const fitsBelow = button.bottom + menu.offsetHeight + MARGIN < innerHeight;
  menu.style.top = `${Math.max(MARGIN, fitsBelow ? button.bottom : button.top - menu.offsetHeight)}px`;
  menu.style.left = `${Math.max(MARGIN, button.right - menu.offsetWidth)}px`;
}
