import type { WebSocket } from "ws";
import { RateLimit } from "./rate-limit.ts";

const mostUnread = 8 * 2 ** 20;
const heartbeat = 30_000;
const breather = 10;

/** One device's socket. It can neither flood the server nor make it hoard messages. */
export class Connection {
  /** Replaced by the seat's own once that is known, so that more sockets buy no more time. */
  rateLimit = new RateLimit();
  onText: (text: string) => void = () => {};
  onClose: () => void = () => {};
  private readonly inbox: string[] = [];
  private resting = false;
  private answered = true;

  constructor(private readonly socket: WebSocket) {
    const pulse = setInterval(() => this.checkPulse(), heartbeat).unref();
    socket.on("pong", () => {
      this.answered = true;
    });
    socket.on("message", (data) => {
      this.inbox.push(String(data));
      if (this.resting) socket.pause();
      else this.work();
    });
    socket.on("close", () => {
      clearInterval(pulse);
      this.onClose();
    });
  }

  /** A device that has stopped reading is dropped. It gets the whole view again when it comes back. */
  send(message: object): void {
    if (!this.open) return;
    if (this.socket.bufferedAmount > mostUnread) this.socket.terminate();
    else this.socket.send(JSON.stringify(message));
  }

  close(code: number, reason: string): void {
    this.socket.resume();
    this.socket.close(code, reason);
  }

  get open(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  /** Takes one message at a time, with a rest after it if more are waiting, so that other tables get theirs in between. */
  private work(): void {
    if (!this.open) this.inbox.length = 0;
    this.resting = this.inbox.length > 0;
    if (!this.resting) {
      if (this.socket.isPaused) this.socket.resume();
      return;
    }
    const { delay } = this.rateLimit;
    if (delay > 0) {
      setTimeout(() => this.work(), delay).unref();
      return;
    }
    this.rateLimit.charge(() => this.onText(this.inbox.shift() ?? ""));
    if (this.inbox.length > 0) setTimeout(() => this.work(), breather).unref();
    else setImmediate(() => this.work());
  }

  private checkPulse(): void {
    if (!this.answered && !this.resting) this.socket.terminate();
    this.answered = false;
    this.socket.ping();
  }
}
