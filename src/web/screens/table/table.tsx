import type { Known } from "../../../client/client.ts";
import { Client } from "../../../client/client.ts";
import { browserDevice } from "../../parts/connection/device.ts";
import "./table.css";
import { type ReactNode, useEffect, useState, useSyncExternalStore } from "react";
import type { Role } from "../../../table/state/state.ts";
import { hostKey, keepSeat, tableKey } from "../../parts/connection/keys.ts";
import { LinkButton } from "../../ui/controls/button.tsx";
import { Empty, Loading } from "../../ui/display/empty.tsx";
import { Page } from "../../ui/display/page.tsx";
import { fetchPartsAhead, lazyPart, setLinkLost } from "../../ui/overlays/lazy-part.ts";
import { Layout } from "./layout.tsx";
import { TableProvider } from "./provider.tsx";

const Tv = lazyPart(() => import("./tv.tsx"), "nobody");

/** The first screen has the network to itself for this long. */
const FIRST_SCREEN_MS = 1500;

export default function TableScreen({ path: [id = ""] }: { path: readonly string[] }): ReactNode {
  const [connection, setConnection] = useState<Client>();
  const key = tableKey(id);

  useEffect(() => {
    if (!key) return;
    const address = `${location.origin.replace(/^http/, "ws")}/api/socket`;
    const opened = new Client({ type: "hello", table: id, key }, browserDevice(address));
    setConnection(opened);
    return () => opened.close();
  }, [id, key]);

  if (!key) return <NoSeat reason="This device has no seat at this table." />;
  return connection && <Connected id={id} seatKey={key} connection={connection} />;
}

function Connected(props: { id: string; seatKey: string; connection: Client }): ReactNode {
  const { id, seatKey, connection } = props;
  const { view, link, turnedAway } = useSyncExternalStore(connection.watch, () => connection.known);
  const role = view?.me.role;
  useEffect(() => role && keepSeat(id, seatKey, role), [id, seatKey, role]);
  useLaterParts(link, role);
  if (turnedAway) return <NoSeat reason={turnedAway} />;
  if (!view)
    return <Loading>{link === "lost" ? "The table is not answering. Still trying…" : "Taking your seat…"}</Loading>;
  return (
    <TableProvider {...props} view={view}>
      {view.me.role === "tv" ? <Tv /> : <Layout />}
    </TableProvider>
  );
}

function useLaterParts(link: Known["link"], role: Role | undefined): void {
  useEffect(() => {
    setLinkLost(link === "lost");
    return () => setLinkLost(false);
  }, [link]);
  useEffect(() => {
    if (!role || role === "tv") return;
    const timer = setTimeout(fetchPartsAhead, FIRST_SCREEN_MS, role === "gm");
    return () => clearTimeout(timer);
  }, [role]);
}

function NoSeat({ reason }: { reason: string }): ReactNode {
  const action = hostKey() && <LinkButton href="/">Go to your tables</LinkButton>;
  return (
    <Page title="No seat" narrow>
      <Empty title={reason} action={action}>
        Ask the GM for the invite link. If you have played here before, tap your name there to get your seat back.
      </Empty>
    </Page>
  );
}
