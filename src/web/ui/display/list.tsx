import { createElement, Fragment, type ReactNode } from "react";

/** Parts that never move, one after another. They need no keys. */
export function joined(parts: readonly ReactNode[], between: ReactNode = null): ReactNode {
  return createElement(Fragment, null, ...parts.flatMap((part, index) => (index > 0 ? [between, part] : [part])));
}
