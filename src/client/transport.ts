/** A link to a room that carries JSON messages, and comes back by itself when it breaks. */
export interface Transport {
  send(message: object): void;
  /** Drops the link and makes it again. */
  restart(): void;
  close(): void;
}

export interface TransportEvents {
  opened(): void;
  heard(message: unknown): void;
  closed(code: number, reason: string): void;
}

/** Where a device keeps text between visits. */
export interface Keeping {
  get(name: string): string | undefined;
  /** `undefined` forgets it. */
  set(name: string, value: string | undefined): void;
  namesFrom(prefix: string): string[];
}

/** All that a client needs from the device that it runs on. */
export interface Device {
  connect(events: TransportEvents): Transport;
  readonly storage: Keeping;
  /** Told of the server's warnings, and when a command that an earlier visit left unsent does not happen. */
  warn(reason: string): void;
  /** Tells a GM of trouble with the server, which they must not miss by looking away. */
  alarm(reason: string): void;
}
