import type { ReactNode } from "react";
import { useEffect, useRef, useState } from "react";
import type { Network } from "../../../table/protocol/api.ts";
import { hostKey } from "../../parts/connection/keys.ts";
import type { Failed } from "../../parts/connection/request.ts";
import { request } from "../../parts/connection/request.ts";
import { Button } from "../../ui/controls/button.tsx";
import { TextField } from "../../ui/controls/field.tsx";
import { Notice } from "../../ui/display/notice.tsx";
import { dismissTopic } from "../../ui/overlays/toast.tsx";

const DOWNLOADS = "https://developers.cloudflare.com/cloudflare-one/networks/connectors/cloudflare-tunnel/downloads/";
const BAD_ADDRESS = 400;
const NOT_INSTALLED = 424;
const THIS_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** The part of an invite that opens the server to players elsewhere. Only the host has it. */
export function Internet({ network, onChange }: { network: Network; onChange: () => void }): ReactNode {
  const [isUnfolded, setUnfolded] = useState(network.trouble !== undefined);
  const [isOpening, setOpening] = useState(false);
  const [failure, setFailure] = useState<Failed>();
  const [address, setAddress] = useState("");
  const card = useRef<HTMLDivElement>(null);

  // The card repeats what the alarm said.
  useEffect(() => dismissTopic("server"), []);
  // On a laptop it opens, and grows, below the foot of the dialog.
  useEffect(() => {
    if (isUnfolded || failure) card.current?.scrollIntoView({ block: "nearest" });
  }, [isUnfolded, failure]);

  async function ask(options: Parameters<typeof request>[2]): Promise<void> {
    setFailure(undefined);
    const answer = await request<Network>("/internet", hostKey(), options);
    if (answer.ok) onChange();
    else setFailure(answer);
  }

  async function openTunnel(): Promise<void> {
    setOpening(true);
    await ask({ body: {} });
    setOpening(false);
  }

  if (network.internet) {
    const { isTunnel } = network.internet;
    const isLocal = THIS_COMPUTER.test(new URL(network.internet.address).hostname);
    return (
      <Notice tone={isLocal ? "warn" : undefined}>
        <div className="row">
          <p className="grow">
            {isLocal
              ? "This address works only on this computer. Give the one that players would type."
              : "Players can join over the internet."}
          </p>
          <Button small onClick={() => ask({ method: "DELETE" })}>
            {isTunnel ? "Close the tunnel" : "Stop using this address"}
          </Button>
        </div>
        {isTunnel && (
          <p className="hint">
            The address may take a minute to work. It is new each time, so returning players tap their names and you let
            them in.
          </p>
        )}
      </Notice>
    );
  }
  if (!isUnfolded) return <Button onClick={() => setUnfolded(true)}>Let players join over the internet</Button>;

  const mistyped = failure?.status === BAD_ADDRESS ? failure.error : undefined;
  const problem = mistyped || isOpening ? undefined : (failure?.error ?? network.trouble);
  return (
    <div className="card stack tight" ref={card}>
      <p>
        A quick tunnel gives this server a public address until you close it or stop the server. All that the table says
        then passes through Cloudflare, which offers this free and with no guarantee.
      </p>
      {problem && (
        <Notice tone="bad">
          <p role="alert">{problem}</p>
          {failure?.status === NOT_INSTALLED && (
            <p>
              Get it from{" "}
              <a href={DOWNLOADS} target="_blank" rel="noopener noreferrer">
                Cloudflare’s downloads
              </a>
              , or with <code>brew install cloudflared</code> on a Mac, and try again. If it is still not found, start
              Rulewright again in a new terminal.
            </p>
          )}
        </Notice>
      )}
      <Button kind="primary" disabled={isOpening} onClick={openTunnel}>
        {isOpening ? "Opening the tunnel…" : "Open a tunnel"}
      </Button>
      <div className="row bottom">
        <TextField
          label="Or the address of your own tunnel or proxy"
          placeholder="https://games.example.com"
          className="grow"
          inputMode="url"
          value={address}
          onChange={setAddress}
        />
        <Button type="submit" disabled={address.trim() === ""} onClick={() => ask({ body: { address } })}>
          Use it
        </Button>
      </div>
      {mistyped && (
        <p className="bad" role="alert">
          {mistyped}
        </p>
      )}
    </div>
  );
}
