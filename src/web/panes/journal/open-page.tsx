import type { ReactNode } from "react";
import { useState } from "react";
import { THE_PARTY } from "../../../table/pages/page.ts";
import type { PageView } from "../../../table/pages/reading.ts";
import type { View } from "../../../table/visibility/view.ts";
import { useTable } from "../../parts/context/table.ts";
import { openedPage } from "../../parts/pages/opened.ts";
import { PageBody } from "../../parts/pages/page-text.tsx";
import { usePage } from "../../parts/pages/use-pages.ts";
import { Button, IconButton } from "../../ui/controls/button.tsx";
import { Checkbox } from "../../ui/controls/choice.tsx";
import { Empty, Loading } from "../../ui/display/empty.tsx";
import { Dialog } from "../../ui/overlays/dialog.tsx";
import { lazyPart } from "../../ui/overlays/lazy-part.ts";
import { Menu } from "../../ui/overlays/menu.tsx";

const PageEditor = lazyPart(() => import("./page-editor.tsx"));

interface OpenPageProps {
  readonly id: string;
  /** It has just been made, so it opens ready for typing. */
  readonly isFresh: boolean;
  readonly onSettled: () => void;
}

export function OpenPage({ id, isFresh, onSettled }: OpenPageProps): ReactNode {
  const { view, isGm, send } = useTable();
  const answer = usePage(id);
  const [isEditing, setEditing] = useState(isFresh);
  const [isChoosing, setChoosing] = useState(false);
  const back = (
    <IconButton icon="back" label="All pages" className="journal-back" onClick={() => openedPage.set(undefined)} />
  );
  if (!answer) return <Loading />;
  if (!answer.ok) return <Empty title={answer.error} action={back} />;

  const page = answer.value;
  const { title, readers, owner, sheet } = page;
  const isParty = owner === THE_PARTY;
  const finish = (): void => {
    setEditing(false);
    onSettled();
  };
  const remove = async (): Promise<unknown> =>
    (await send({ type: "page.remove", pages: [id] })) && openedPage.set(undefined);
  const groups = [{ who: { data: { name: title } }, side: title }];

  return (
    <article className="stack">
      <header className="row journal-head">
        {back}
        <h2 className="grow">{title}</h2>
        {readers && isEditing && (
          <Button small kind="primary" onClick={finish}>
            Done
          </Button>
        )}
        {readers && !isEditing && (
          <div className="row nowrap">
            {(isGm || readers !== "all") && (
              <Button small icon="eye" onClick={() => setChoosing(true)}>
                Show
              </Button>
            )}
            <Button small icon="edit" onClick={() => setEditing(true)}>
              Edit
            </Button>
            <Menu
              small
              label={`More for ${title}`}
              items={[
                sheet && {
                  label: "Bring to the table",
                  onSelect: () => send({ type: view.fight ? "fight.join" : "creature.add", groups }),
                },
                readers.length > 0 &&
                  !isParty && { label: "Stop showing it", onSelect: () => send({ type: "page.hide", page: id }) },
                { label: "Remove the page", danger: true, onSelect: remove },
              ]}
            />
          </div>
        )}
      </header>
      {readers && (
        <p className="hint row">
          {whoReads(view, page)}
          {isGm && view.showing?.page === id && (
            <Button small kind="quiet" onClick={() => send({ type: "page.lower" })}>
              Take it off the screens
            </Button>
          )}
        </p>
      )}
      {isEditing && readers ? <PageEditor page={page} /> : <PageBody page={page} onOpen={openedPage.set} />}
      {isChoosing && <ShowDialog page={page} onClose={() => setChoosing(false)} />}
    </article>
  );
}

function whoReads({ seats, me }: View, { owner, readers = [] }: PageView): string {
  if (owner === THE_PARTY) return "Everyone reads and writes this page.";
  if (readers === "all") return "Shown to everyone.";
  const names = [owner ?? [], readers].flat().flatMap((seat) => (seat === me.id ? [] : (seats[seat]?.name ?? [])));
  const others = [...new Set(me.role === "gm" ? names : [...names, "the GM"])];
  return others.length === 0 ? "Only you can read this." : `Only you and ${others.join(", ")} can read this.`;
}

function ShowDialog({ page, onClose }: { page: PageView; onClose: () => void }): ReactNode {
  const { view, send } = useTable();
  const [seats, setSeats] = useState<readonly string[]>([]);
  const others = Object.entries(view.seats).filter(([id, { role }]) => role !== "gm" && id !== view.me.id);
  const show = async (): Promise<unknown> =>
    (await send({ type: "page.show", page: page.id, seats: seats.length > 0 ? seats : undefined })) && onClose();
  const actions = (
    <Button type="submit" kind="primary" data-autofocus>
      Show to {seats.length > 0 ? seats.map((id) => view.seats[id]?.name).join(", ") : "everyone"}
    </Button>
  );
  return (
    <Dialog title={`Show “${page.title}”`} onClose={onClose} onSubmit={show} unsaved={false} actions={actions}>
      <p>
        {page.person
          ? "They see the name, the portrait and the public line."
          : "They see all of it but its secret passages."}
      </p>
      {others.length > 0 && (
        <fieldset className="field">
          <legend className="label">Or only to</legend>
          {others.map(([id, { name }]) => (
            <Checkbox
              key={id}
              label={name}
              checked={seats.includes(id)}
              onChange={(on) => setSeats(on ? [...seats, id] : seats.filter((it) => it !== id))}
            />
          ))}
        </fieldset>
      )}
    </Dialog>
  );
}
