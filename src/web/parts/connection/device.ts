import type { Device } from "../../../client/transport.ts";
import { recall, remember, rememberedNames } from "../../ui/browser/storage.ts";
import { toast } from "../../ui/overlays/toast.tsx";
import { Socket } from "./socket.ts";

/** This browser, as a client needs it. */
export function browserDevice(address: string): Device {
  return {
    connect: (events) => new Socket(address, events),
    storage: { get: recall, set: remember, namesFrom: rememberedNames },
    warn: (reason) => toast(reason, { tone: "bad" }),
  };
}
