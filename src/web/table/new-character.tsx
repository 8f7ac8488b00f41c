import { lazy, type ReactNode, Suspense, useState } from "react";
import { storedProgress, tableKey } from "../builder/progress.ts";
import { Button, type ButtonLook } from "../ui/button.tsx";
import { useTable } from "./context.ts";

const TableBuilder = lazy(() => import("../builder/table-builder.tsx"));

/** The way into the builder. */
export function NewCharacter(look: ButtonLook): ReactNode {
  const begun = storedProgress(tableKey(useTable().id)).edits.length > 0;
  return (
    <BuilderButton icon={begun ? "edit" : "plus"} {...look} label={begun ? "Finish your character" : "New character"} />
  );
}

/** With `actor`, the builder opens on that character. */
export function BuilderButton({ actor, label, ...look }: ButtonLook & { actor?: string; label: string }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...look} onClick={() => setOpen(true)}>
        {label}
      </Button>
      <Suspense>{open && <TableBuilder actor={actor} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
