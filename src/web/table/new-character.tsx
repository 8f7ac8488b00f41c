import type { ReactNode } from "react";
import type { ButtonLook } from "../ui/button.tsx";

/** The way into the builder. */
export function NewCharacter(_: ButtonLook): ReactNode {
  return null;
}
