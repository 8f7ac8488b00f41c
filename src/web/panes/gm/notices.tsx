import "./gm.css";
import type { ReactNode } from "react";
import { useTable } from "../../parts/context/table.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Icon } from "../../ui/controls/icon.tsx";

/** What the rules tell the GM. Each stays over every pane until it is dismissed. */
export function Notices(): ReactNode {
  const { view, send } = useTable();
  const notices = Object.entries(view.gm?.notices ?? {}).sort(([, a], [, b]) => a.at - b.at);
  return notices.map(([notice, { text }]) => (
    <div key={notice} className="gm-notice row nowrap">
      <Icon name="warning" />
      <p className="grow" role="alert">
        {text}
      </p>
      <Button small onClick={() => send({ type: "notice.dismiss", notice })}>
        Noted
      </Button>
    </div>
  ));
}
