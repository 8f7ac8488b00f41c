import { create } from "qrcode";
import { type ReactNode, useEffect, useState } from "react";
import type { Link, LinkKind, Network } from "../../../table/protocol/api.ts";
import { hostKey } from "../../parts/connection/keys.ts";
import { attempt, type HttpResult, request } from "../../parts/connection/request.ts";
import { useHappening, useTable } from "../../parts/context/table.ts";
import { copyText } from "../../ui/browser/files.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Segmented, Select } from "../../ui/controls/choice.tsx";
import { Field } from "../../ui/controls/field.tsx";
import { Loading } from "../../ui/display/empty.tsx";
import { Notice } from "../../ui/display/notice.tsx";
import { Dialog } from "../../ui/overlays/dialog.tsx";
import { toast } from "../../ui/overlays/toast.tsx";
import { Claims } from "./claims.tsx";
import { Internet } from "./internet.tsx";

const KINDS = [
  { value: "invite", label: "Players", hint: "Players scan the code or open the link, and give just a name." },
  {
    value: "tv",
    label: "Shared TV",
    hint: "A screen that shows only what every player may see, and can change nothing.",
  },
  { value: "gm", label: "GM", hint: "The GM’s own seat, on another device. Whoever has this link sees every secret." },
] as const;

export default function Invite({ onClose }: { onClose: () => void }): ReactNode {
  const { id, key } = useTable();
  const [kind, setKind] = useState<LinkKind>("invite");
  const [links, setLinks] = useState<Partial<Record<LinkKind, HttpResult<Link>>>>({});
  const link = links[kind];

  useEffect(() => {
    if (link) return;
    const minted = request<Link>(`/tables/${id}/links`, key, { body: { kind } });
    minted.then((answer) => setLinks((others) => ({ ...others, [kind]: answer })));
  }, [id, key, kind, link]);

  // The link on show is dead if the warning is of a lost tunnel.
  useHappening(({ type }) => type === "warning" && setLinks({}));

  async function revoke(): Promise<void> {
    if (!(await attempt(`/tables/${id}/invites`, key, { method: "DELETE" })).ok) return;
    setLinks({});
    toast("Earlier invites no longer work. Those who have joined keep their seats.");
  }

  async function openNetwork(): Promise<void> {
    if ((await attempt<Network>("/network", hostKey(), { body: { open: true } })).ok) setLinks({});
  }

  const actions = (
    <>
      {kind === "invite" && (
        <Button kind="quiet" onClick={revoke}>
          Revoke earlier invites
        </Button>
      )}
      <Button onClick={onClose}>Done</Button>
    </>
  );
  return (
    <Dialog title="Invite to the table" onClose={onClose} actions={actions}>
      <Claims />
      <Segmented
        label="A link for"
        hideLabel
        value={kind}
        choices={KINDS}
        onChange={setKind}
        hint={KINDS.find(({ value }) => value === kind)?.hint}
      />
      {!link && <Loading />}
      {link && !link.ok && <Notice tone="bad">{link.error}</Notice>}
      {link?.ok && <Address key={link.value.key} link={link.value} onOpenNetwork={openNetwork} />}
      {link?.ok && hostKey() && <Internet network={link.value.network} onChange={() => setLinks({})} />}
    </Dialog>
  );
}

function Address({ link, onOpenNetwork }: { link: Link; onOpenNetwork: () => void }): ReactNode {
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const { addresses, internet } = link.network;
  const origins = local ? addresses : [...new Set([internet?.address ?? [], location.origin].flat())];
  const [chosen, choose] = useState<string>();
  const origin = chosen ?? origins[0] ?? location.origin;
  const address = origin + link.path;

  async function copy(): Promise<void> {
    toast((await copyText(address)) ? "The link is copied." : "Select the link and copy it by hand.");
  }

  return (
    <>
      {origins.length > 0 && <QrCode text={address} />}
      {origins.length === 0 && link.network.open && (
        <Notice tone="warn">This computer is not on a network, so the link works only here.</Notice>
      )}
      {origins.length === 0 && !link.network.open && (
        <div className="card stack tight">
          <p>For now, only this computer can reach the table.</p>
          <Button kind="primary" disabled={!hostKey()} onClick={onOpenNetwork}>
            Let phones on this Wi-Fi join
          </Button>
        </div>
      )}
      <div className="row bottom">
        <Field label="Link" className="grow">
          {(control) => <input {...control} readOnly value={address} onFocus={(event) => event.target.select()} />}
        </Field>
        <Button onClick={copy}>Copy</Button>
      </div>
      {origins.length > 1 && (
        <Select
          label="If phones cannot connect, try another address"
          value={origin}
          choices={origins.map((value) => ({ value, label: value }))}
          onChange={choose}
        />
      )}
    </>
  );
}

/** Always black on white, with the margin that scanners need. */
function QrCode({ text }: { text: string }): ReactNode {
  const { size, data } = create(text).modules;
  const squares = Array.from(data, (dark, at) => (dark ? `M${at % size} ${Math.floor(at / size)}h1v1h-1z` : ""));
  return (
    <svg className="table-qr" viewBox={`-4 -4 ${size + 8} ${size + 8}`} role="img" aria-label="QR code of the link">
      <path d={squares.join("")} />
    </svg>
  );
}
