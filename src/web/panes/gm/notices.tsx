import { find } from "../../../table/state/state.ts";
import "./gm.css";
import type { ReactNode } from "react";
import { useTable } from "../../parts/context/table.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Icon } from "../../ui/controls/icon.tsx";

/** What the rules tell the GM. Each stays over every pane until it is dismissed. */
export function Notices(): ReactNode {
  const { view } = useTable();
  const notices = Object.entries(view.gm?.notices ?? {}).sort(([, a], [, b]) => a.at - b.at);
  const unseen = notices.map(([id]) => id).filter((id) => find(view.actors, id));
  const together = unseen.length > 1 ? unseen : [];
  const names = new Intl.ListFormat("en").format(together.map((id) => view.actors[id]?.name ?? ""));
  return (
    <>
      {together.length > 0 && (
        <Band ids={together} text={`${names} are hidden, so their turns passed unseen. Act for them now.`} />
      )}
      {notices.map(([id, { text }]) => !together.includes(id) && <Band key={id} ids={[id]} text={text} />)}
    </>
  );
}

function Band({ ids, text }: { ids: readonly string[]; text: string }): ReactNode {
  const { send } = useTable();
  return (
    <div className="gm-notice row nowrap">
      <Icon name="warning" />
      <p className="grow" role="alert">
        {text}
      </p>
      <Button small onClick={() => Promise.all(ids.map((notice) => send({ type: "notice.dismiss", notice })))}>
        Noted
      </Button>
    </div>
  );
}
