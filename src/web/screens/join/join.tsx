import { type FormEvent, type ReactNode, useEffect, useState } from "react";
import type { ClaimStatus, Invitation, Ticket } from "../../../table/protocol/api.ts";
import { hostKey, keepSeat, sitInTab, tableKey } from "../../parts/connection/keys.ts";
import { request, useRequest } from "../../parts/connection/request.ts";
import { navigate } from "../../ui/browser/address.ts";
import { Button, LinkButton } from "../../ui/controls/button.tsx";
import { TextField } from "../../ui/controls/field.tsx";
import { Empty, Loading } from "../../ui/display/empty.tsx";
import { Notice } from "../../ui/display/notice.tsx";
import { Page, Section } from "../../ui/display/page.tsx";

const POLL_MS = 1000;

export default function Join(): ReactNode {
  const invite = location.hash.slice(1);
  const [invitation, retry] = useRequest<Invitation>("/invitation", invite);
  if (!invitation) return <Loading />;
  if (invitation.ok) return <Door invite={invite} invitation={invitation.value} />;
  return (
    <Page title="Join a table" narrow>
      <Empty title={invitation.error} action={<Button onClick={retry}>Try again</Button>}>
        Check that the whole link was copied, or ask the GM for a new one.
      </Empty>
    </Page>
  );
}

function Door({ invite, invitation }: { invite: string; invitation: Invitation }): ReactNode {
  const { table, game, players } = invitation;
  const [name, setName] = useState("");
  const [error, setError] = useState<string>();
  const [busy, setBusy] = useState(false);
  const [claim, setClaim] = useState<Ticket>();

  async function join(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (name.trim() === "") return setError("Give a name, so that the others know who you are.");
    setBusy(true);
    const answer = await request<Ticket>("/join", invite, { body: { name } });
    setBusy(false);
    if (answer.ok) enter(answer.value);
    else setError(answer.error);
  }

  async function reclaim(seat: string): Promise<void> {
    const answer = await request<Ticket>("/claims", invite, { body: { seat } });
    setClaim(answer.ok ? answer.value : undefined);
    if (!answer.ok) setError(answer.error);
  }

  return (
    <Page title={invitation.name} lead={`You are invited to a game of ${game}.`} narrow>
      {claim ? (
        <Waiting
          key={claim.key}
          ticket={claim}
          onAgain={() => reclaim(claim.seat)}
          onBack={() => setClaim(undefined)}
        />
      ) : (
        <>
          {tableKey(table) !== hostKey() && (
            <LinkButton kind="primary" href={`/table/${table}`}>
              Return to your seat
            </LinkButton>
          )}
          <form className="stack" onSubmit={join}>
            <TextField
              label="Your name"
              hint="Yours, not your character’s."
              maxLength={40}
              value={name}
              error={error}
              onChange={setName}
            />
            <Button type="submit" kind="primary" disabled={busy}>
              Join the table
            </Button>
          </form>
          {players.length > 0 && (
            <Section title="Played here before?">
              <p className="muted">Tap your name, and the GM will let you back into your seat.</p>
              <div className="row">
                {players.map((player) => (
                  <Button key={player.seat} onClick={() => reclaim(player.seat)}>
                    {player.name}
                  </Button>
                ))}
              </div>
            </Section>
          )}
        </>
      )}
    </Page>
  );
}

interface WaitingProps {
  ticket: Ticket;
  onAgain: () => void;
  onBack: () => void;
}

function Waiting({ ticket, onAgain, onBack }: WaitingProps): ReactNode {
  const [answer, askAgain] = useRequest<ClaimStatus>("/claim", ticket.key);
  const status = answer?.ok ? answer.value.status : "waiting";

  useEffect(() => {
    if (status === "approved") enter(ticket);
    if (status !== "waiting") return;
    const timer = setInterval(askAgain, POLL_MS);
    return () => clearInterval(timer);
  }, [status, ticket, askAgain]);

  return (
    <>
      {status === "refused" ? (
        <Notice tone="bad">The GM did not let you into that seat.</Notice>
      ) : status === "lapsed" ? (
        <>
          <Notice tone="bad">Your request is no longer waiting. It ran out, or the server restarted.</Notice>
          <Button kind="primary" onClick={onAgain}>
            Ask again
          </Button>
        </>
      ) : (
        <Loading>Waiting for the GM to let you in…</Loading>
      )}
      <Button onClick={onBack}>Go back</Button>
    </>
  );
}

function enter({ table, key }: Ticket): void {
  sitInTab(table, key);
  keepSeat(table, key, "player");
  navigate(`/table/${table}`, { replace: true });
}
