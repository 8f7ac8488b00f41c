import { type ReactNode, useState } from "react";
import { attempt } from "../../parts/connection/request.ts";
import { useKnown, useTable } from "../../parts/context/table.ts";
import { Tag } from "../../ui/display/notice.tsx";
import { Confirm } from "../../ui/overlays/confirm.tsx";
import { Dialog } from "../../ui/overlays/dialog.tsx";
import { Menu } from "../../ui/overlays/menu.tsx";
import { toast } from "../../ui/overlays/toast.tsx";

const ROLES = { gm: "Runs the game", player: "No character yet", tv: "A shared screen" };

export default function Seats({ onClose }: { onClose: () => void }): ReactNode {
  const { id, key, view, send } = useTable();
  const { online } = useKnown("presence");
  const [leaving, setLeaving] = useState<{ seat: string; name: string }>();

  async function signOut(seat: string, name: string): Promise<void> {
    const answer = await attempt(`/tables/${id}/seats/${seat}/keys`, key, { method: "DELETE" });
    if (answer.ok) toast(`${name} is signed out, and needs your approval to come back.`);
  }

  return (
    <Dialog title="Seats" onClose={onClose}>
      <ul className="ruled">
        {Object.entries(view.seats).map(([seat, { name, role }]) => {
          const played = Object.values(view.actors).filter((actor) => actor.seat === seat);
          return (
            <li key={seat}>
              <div className="grow">
                <b>{name}</b>
                <span className="hint">{played.map((actor) => actor.name).join(", ") || ROLES[role]}</span>
              </div>
              {online.includes(seat) ? <Tag tone="good">Here</Tag> : <Tag>Away</Tag>}
              <Menu
                label={`Seat of ${name}`}
                items={[
                  { label: "Sign out on every device", onSelect: () => signOut(seat, name) },
                  role !== "gm" && {
                    label: "Remove the seat",
                    danger: true,
                    onSelect: () => setLeaving({ seat, name }),
                  },
                ]}
              />
            </li>
          );
        })}
      </ul>
      {leaving && (
        <Confirm
          title={`Remove ${leaving.name}?`}
          verb="Remove"
          onConfirm={() => send({ type: "seat.remove", seat: leaving.seat })}
          onClose={() => setLeaving(undefined)}
        >
          Their characters stay at the table. To keep them from joining again, revoke the invite too.
        </Confirm>
      )}
    </Dialog>
  );
}
