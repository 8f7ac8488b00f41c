import type { Hello, Presence, Warning } from "../table/protocol/api.ts";
import { turnedAway } from "../table/protocol/api.ts";
import type { Command } from "../table/protocol/command.ts";
import type { LogPage, Ping, Reply, TableMessage, Update } from "../table/protocol/messages.ts";
import type { LogLine } from "../table/state/journal-entry.ts";
import { patched } from "../table/state/patch.ts";
import type { View } from "../table/visibility/view.ts";
import { Outbox } from "./outbox.ts";
import type { Device, Transport } from "./transport.ts";

export interface Known {
  readonly link: "connecting" | "live" | "lost";
  /** Why the server will not have this device, after which it stops trying. */
  readonly turnedAway?: string;
  readonly view?: View;
  readonly log: LogPage;
  readonly presence: Pick<Presence, "online" | "claims">;
  /** Goes up whenever the journal's pages may have changed. */
  readonly pagesEdition: number;
  /** How many commands have had no reply yet. */
  readonly unanswered: number;
}

/** A one-time event: a ping or a new log line. Listeners are told of it, and it is not stored in `Known`. */
export type Happening = Ping | Warning | { readonly type: "line"; readonly line: LogLine };

/** Older lines are let go, and can be asked for again. */
const LINES_KEPT = 300;

/** One seat's link to a table: what it knows, kept in step, and its commands, each delivered once. */
export class Client {
  known: Known = {
    link: "connecting",
    log: { lines: [], more: false },
    presence: { online: [], claims: [] },
    pagesEdition: 0,
    unanswered: 0,
  };
  private readonly transport: Transport;
  private readonly watchers = new Set<() => void>();
  private readonly listeners = new Set<(happening: Happening) => void>();
  private readonly outbox: Outbox;
  private updates = 0;

  constructor(
    private readonly hello: Hello,
    private readonly device: Device,
  ) {
    this.outbox = new Outbox(device);
    this.transport = device.connect({
      opened: () => this.transport.send(hello),
      heard: (message) => this.hear(message as TableMessage | Presence | Warning),
      closed: (code, reason) => {
        const final = Object.values<number>(turnedAway).includes(code);
        if (final) this.close();
        this.learn({ link: "lost", ...(final && { turnedAway: reason || "This device has no seat here." }) });
      },
    });
  }

  /** Waits out any break in the link, and a reload. The server knows a resent command by its id. */
  send(command: Command): Promise<Reply> {
    return new Promise((answer) => {
      const message = this.outbox.add(command, answer);
      if (this.known.link === "live") this.transport.send(message);
      this.learn({ unanswered: this.outbox.size });
    });
  }

  /** Puts an earlier page in front of the log, unless the log has moved on since it was asked for. */
  prepend(page: LogPage, before: string): void {
    const { lines } = this.known.log;
    if (lines[0]?.id === before) this.learn({ log: { lines: [...page.lines, ...lines], more: page.more } });
  }

  readonly watch = (watcher: () => void): (() => void) => {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  };

  listen(listener: (happening: Happening) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  close(): void {
    this.transport.close();
  }

  private hear(message: TableMessage | Presence | Warning): void {
    switch (message.type) {
      case "welcome":
        this.updates = 0;
        for (const waiting of this.outbox.open(this.hello.table, message.view.me.id)) this.transport.send(waiting);
        this.learn({
          link: "live",
          view: message.view,
          log: message.log,
          unanswered: this.outbox.size,
          pagesEdition: this.known.pagesEdition + 1,
        });
        break;
      case "update":
        this.update(message);
        break;
      case "presence":
        this.learn({ presence: message });
        break;
      case "warning":
        this.device.alarm(message.text);
        this.tell(message);
        break;
      case "ping":
        this.tell(message);
        break;
      case "done":
      case "refused":
        this.outbox.settle(message);
        this.learn({ unanswered: this.outbox.size });
    }
  }

  private update({ n, patch, line, pages }: Update): void {
    const { view, log, pagesEdition } = this.known;
    if (!view || n !== ++this.updates) {
      this.transport.restart();
      return;
    }
    this.learn({
      view: patched(view, patch),
      log: line ? extended(log, line) : log,
      pagesEdition: pagesEdition + (pages ? 1 : 0),
    });
    if (line) this.tell({ type: "line", line });
  }

  private learn(change: Partial<Known>): void {
    this.known = { ...this.known, ...change };
    for (const watcher of this.watchers) watcher();
  }

  private tell(happening: Happening): void {
    for (const listener of this.listeners) listener(happening);
  }
}

/** A log that the reader has paged far back in is left whole. */
function extended({ lines, more }: LogPage, line: LogLine): LogPage {
  const full = lines.length === LINES_KEPT;
  return { lines: [...(full ? lines.slice(1) : lines), line], more: more || full };
}
