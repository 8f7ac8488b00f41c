import type { Claim, ClaimStatus } from "../../table/protocol/api.ts";
import { Rejection } from "../http/rejection.ts";
import { hashOf, type Keys, newId, newKey } from "./keys.ts";

const lifetime = 15 * 60_000;
const mostWaiting = 20;

interface Waiting extends Claim {
  table: string;
  hash: string;
  visitor: string;
  expires: number;
  refused?: true;
}

/** Requests to have a seat back. The asker holds a key from the start, which opens nothing until the GM approves. */
export class Claims {
  private all: Waiting[] = [];

  constructor(private readonly keys: Keys) {}

  /** Gives the asker's key. */
  open(table: string, seat: string, name: string, visitor: string): string {
    this.makeRoom(table, visitor);
    const key = newKey();
    this.all.push({ id: newId(), table, seat, name, visitor, hash: hashOf(key), expires: Date.now() + lifetime });
    return key;
  }

  at(table: string): Claim[] {
    return this.waiting.filter((claim) => claim.table === table).map(({ id, seat, name }) => ({ id, seat, name }));
  }

  status(key: string): ClaimStatus {
    if (this.keys.find(key)?.kind === "seat") return { status: "approved" };
    const claim = this.find(key);
    return { status: !claim ? "lapsed" : claim.refused ? "refused" : "waiting" };
  }

  /** Nothing for a request that has run out, or was made before the server last started. */
  find(key: string): Waiting | undefined {
    const hash = hashOf(key);
    return this.current.find((claim) => claim.hash === hash);
  }

  settle(table: string, id: string, approve: boolean): void {
    const claim = this.waiting.find((other) => other.table === table && other.id === id);
    if (!claim) throw new Rejection(404, "That request has already been answered, or has run out.");
    if (approve) this.keys.grant(claim.hash, { kind: "seat", table, seat: claim.seat });
    this.all = this.all.filter((other) => other !== claim);
    if (!approve) this.all.push({ ...claim, refused: true, expires: Date.now() + lifetime });
  }

  /** When the line is full, whoever has the most places in it loses one, so that nobody can keep the others out. */
  private makeRoom(table: string, visitor: string): void {
    const line = this.waiting.filter((claim) => claim.table === table);
    if (line.length < mostWaiting) return;
    const places = (who: string): number => line.filter((claim) => claim.visitor === who).length;
    const [greediest] = line.toSorted((a, b) => places(b.visitor) - places(a.visitor));
    if (!greediest || places(greediest.visitor) <= places(visitor) + 1)
      throw new Rejection(429, "Too many people are waiting for the GM.");
    this.all = this.all.filter((claim) => claim !== greediest);
  }

  private get waiting(): Waiting[] {
    return this.current.filter(({ refused }) => !refused);
  }

  private get current(): Waiting[] {
    this.all = this.all.filter((claim) => claim.expires > Date.now());
    return this.all;
  }
}
