import "./dialogs.css";
import type { ReactNode } from "react";
import { AddDialog } from "./add-dialog.tsx";
import { type Opened, useSheet } from "./context.ts";
import { EffectDialog } from "./effect-dialog.tsx";
import { ThingDialog } from "./thing-dialog.tsx";

export default function SheetDialog({ opened }: { opened: Opened }): ReactNode {
  const { actor, editor, open } = useSheet();
  const close = (): void => open(undefined);
  switch (opened.kind) {
    case "thing": {
      const thing = actor.everything.find(({ path }) => path === opened.path);
      // A change of rules makes every field anew.
      const current = thing && (opened.field?.shape ?? thing.shape) === thing.shape;
      return current && <ThingDialog thing={thing} field={opened.field} onClose={close} />;
    }
    case "add":
      return (
        editor &&
        opened.field.shape === actor.shape && <AddDialog field={opened.field} editor={editor} onClose={close} />
      );
    case "effect":
      return editor && <EffectDialog editor={editor} onClose={close} />;
  }
}
