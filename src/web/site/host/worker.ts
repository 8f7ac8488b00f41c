// A published site's host. It runs beside the page, as a server would, so that a long command never freezes the screen.

import { expose } from "comlink";
import { turnedAway } from "../../../table/protocol/api.ts";
import type { Peer } from "../../../table/room/ports.ts";
import type { Site } from "./new-tables.ts";
import { asRefused } from "./refused.ts";
import { PageRooms } from "./rooms.ts";
import type { Asked } from "./routes.ts";
import { answer } from "./routes.ts";
import { Shelf } from "./shelf.ts";

/** What comes down a link: a message, or its end. */
export type Delivery = { readonly message: object } | { readonly code: number; readonly reason: string };

let opened: { name: string; site: Site } | undefined;
let opening: Promise<PageRooms> | undefined;

/** A database that would not open is tried again for the next request. */
function rooms(): Promise<PageRooms> {
  const name = opened?.name ?? "";
  opening ??= Shelf.open(name).then((shelf) => new PageRooms(shelf, name));
  opening.catch(() => (opening = undefined));
  return opening;
}

const host = {
  start(name: string, site: Site): void {
    opened = { name, site };
  },

  async answer(asked: Asked): Promise<{ status: number; value: object }> {
    try {
      if (!opened) throw new Error("The host has not been started.");
      return { status: 200, value: await answer(await rooms(), opened.site, asked) };
    } catch (error) {
      const { status, message } = asRefused(error);
      return { status, value: { error: message } };
    }
  },

  /** The page sends its hello down `port`, then its commands, and last `null`. */
  connect(port: MessagePort): void {
    const deliver = (delivery: Delivery): void => port.postMessage(JSON.stringify(delivery));
    const device: Peer = {
      send: (message) => deliver({ message }),
      close: (code, reason) => deliver({ code, reason }),
    };
    let conversation: ReturnType<PageRooms["connect"]> | undefined;
    port.onmessage = ({ data: text }: MessageEvent<string | null>) => {
      if (conversation) return void conversation.then((it) => (text === null ? it?.end() : it?.hear(text)));
      if (text === null) return;
      conversation = rooms().then(
        (all) => all.connect(device, JSON.parse(text)),
        (error) => void device.close(turnedAway.noTable, asRefused(error).message),
      );
    };
  },
};

export type PageHost = typeof host;
expose(host);
