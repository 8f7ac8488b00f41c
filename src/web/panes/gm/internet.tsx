import type { ReactNode } from "react";
import { useState } from "react";
import type { Network } from "../../../table/protocol/api.ts";
import { hostKey } from "../../parts/connection/keys.ts";
import type { Failed } from "../../parts/connection/request.ts";
import { request } from "../../parts/connection/request.ts";
import { Button } from "../../ui/controls/button.tsx";
import { TextField } from "../../ui/controls/field.tsx";
import { Notice } from "../../ui/display/notice.tsx";

const DOWNLOADS = "https://developers.cloudflare.com/cloudflare-one/networks/connectors/cloudflare-tunnel/downloads/";
const NOT_INSTALLED = 424;

/** The part of an invite that opens the server to players elsewhere. Only the host has it. */
export function Internet({ network, onChange }: { network: Network; onChange: () => void }): ReactNode {
  const [isUnfolded, setUnfolded] = useState(network.trouble !== undefined);
  const [isOpening, setOpening] = useState(false);
  const [failure, setFailure] = useState<Failed>();
  const [address, setAddress] = useState("");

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
    return (
      <Notice>
        <div className="row">
          <p className="grow">
            Players can join over the internet.{" "}
            {network.internet.isTunnel &&
              "The address may take a minute to work, and is new each time. Those who have played here tap their names, and you let them in."}
          </p>
          <Button small onClick={() => ask({ method: "DELETE" })}>
            {network.internet.isTunnel ? "Close the tunnel" : "Stop using this address"}
          </Button>
        </div>
      </Notice>
    );
  }
  if (!isUnfolded) return <Button onClick={() => setUnfolded(true)}>Let players join over the internet</Button>;

  const problem = failure?.error ?? (isOpening ? undefined : network.trouble);
  return (
    <div className="card stack tight">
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
              , or with <code>brew install cloudflared</code> on a Mac, and try again.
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
        <Button disabled={address.trim() === ""} onClick={() => ask({ body: { address } })}>
          Use it
        </Button>
      </div>
    </div>
  );
}
