import "./dialogs.css";
import type { ReactNode } from "react";
import { type Opened, useSheet } from "../../context/sheet.ts";
import { AddDialog } from "./add-dialog.tsx";
import { EffectDialog } from "./effect-dialog.tsx";
import { InstanceDialog } from "./instance-dialog.tsx";

export default function SheetDialog({ opened }: { opened: Opened }): ReactNode {
  const { actor, editor, open } = useSheet();
  const close = (): void => open(undefined);
  switch (opened.kind) {
    case "thing": {
      const instance = actor.everything.find(({ path }) => path === opened.path);
      // A change of rules rebuilds every `Field`, so a dialog that holds an old one is not shown.
      const current = instance && (opened.field?.entityType ?? instance.entityType) === instance.entityType;
      return current && <InstanceDialog instance={instance} field={opened.field} onClose={close} />;
    }
    case "add":
      return (
        editor &&
        opened.field.entityType === actor.entityType && (
          <AddDialog field={opened.field} editor={editor} onClose={close} />
        )
      );
    case "effect":
      return editor && <EffectDialog editor={editor} onClose={close} />;
  }
}
