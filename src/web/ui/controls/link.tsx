import type { ComponentProps, MouseEvent, ReactNode } from "react";
import { hrefOf, navigate } from "../browser/address.ts";

/** A link to another screen of the app. */
export function Link({ href, ...rest }: ComponentProps<"a"> & { href: string }): ReactNode {
  function follow(event: MouseEvent): void {
    if (rest.target || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(href);
  }
  return <a {...rest} href={hrefOf(href)} onClick={follow} />;
}
