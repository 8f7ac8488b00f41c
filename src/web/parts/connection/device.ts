import type { Device, Transport, TransportEvents } from "../../../client/transport.ts";
import { recall, remember, rememberedNames } from "../../ui/browser/storage.ts";
import { toast } from "../../ui/overlays/toast.tsx";
import { Socket } from "./socket.ts";

let connect = (events: TransportEvents, address: string): Transport => new Socket(address, events);

/** For a page that is its own host. */
export function connectTo(host: Device["connect"]): void {
  connect = host;
}

/** This browser, as a client needs it. */
export function browserDevice(address: string): Device {
  return {
    connect: (events) => connect(events, address),
    storage: { get: recall, set: remember, namesFrom: rememberedNames },
    warn: (reason) => toast(reason, { tone: "bad" }),
    alarm: (reason) => toast(reason, { tone: "bad", topic: "server", lasting: true }),
  };
}
