import ReconnectingSocket from "partysocket/ws";
import type { Transport, TransportEvents } from "../../../client/transport.ts";

const QUIET_MS = 10_000;
const PATIENCE_MS = 8_000;
const WAKINGS = ["online", "pageshow", "visibilitychange"];

/** A socket of JSON messages that reconnects, and notices a link that died without closing, as a sleeping phone's does. */
export class Socket implements Transport {
  private readonly socket: ReconnectingSocket;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(address: string, handlers: TransportEvents) {
    this.socket = new ReconnectingSocket(address, [], {
      minReconnectionDelay: 300,
      maxReconnectionDelay: 3000,
      connectionTimeout: PATIENCE_MS,
      maxEnqueuedMessages: 0,
    });
    this.socket.addEventListener("open", () => {
      this.after(QUIET_MS, this.probe);
      handlers.opened();
    });
    this.socket.addEventListener("message", ({ data }) => {
      this.after(QUIET_MS, this.probe);
      handlers.heard(JSON.parse(data));
    });
    this.socket.addEventListener("close", ({ code, reason }) => {
      clearTimeout(this.timer);
      handlers.closed(code, reason);
    });
    for (const waking of WAKINGS) addEventListener(waking, this.probe);
  }

  send(message: object): void {
    this.socket.send(JSON.stringify(message));
  }

  restart(): void {
    this.socket.reconnect();
  }

  close(): void {
    clearTimeout(this.timer);
    for (const waking of WAKINGS) removeEventListener(waking, this.probe);
    this.socket.close();
  }

  private readonly probe = (): void => {
    if (this.socket.readyState !== WebSocket.OPEN) return;
    this.send({ type: "ping" });
    this.after(PATIENCE_MS, () => this.restart());
  };

  private after(milliseconds: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, milliseconds);
  }
}
