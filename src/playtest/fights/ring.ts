import { tableCopy } from "../../game/document/doc.ts";
import type { Encounter } from "../../game/model/encounter.ts";
import type { OptionValues } from "../../game/model/option.ts";
import type { Audit } from "../audit.ts";
import type { Bout, Fought } from "./bout.ts";

/** The threads that play bouts. */
export interface BoutPool {
  readonly size: number;
  /** Each worker, numbered from 0, has one bout at a time. */
  play(bout: Bout, worker: number): Promise<Fought | string>;
}

/** The game's fights cannot be played, for the reason in the message. */
export class NoFights extends Error {}

/** An encounter, and how many of its fights a question gets. */
export interface Matchup {
  readonly encounter: Encounter;
  readonly fights: number;
  readonly options?: OptionValues | undefined;
}

/** Plays a report's fights on its threads. What is played never depends on how many of them there are, or how fast. */
export class Ring {
  asked = 0;
  answered = 0;

  private readonly rules: string;
  private readonly known = new Map<string, Promise<Fought>>();
  private readonly idle: number[];
  private readonly waiting: ((worker: number) => void)[] = [];

  constructor(
    readonly audit: Audit,
    readonly seed: number,
    private readonly pool: BoutPool,
    private readonly onAnswer: () => void,
  ) {
    this.rules = JSON.stringify(tableCopy(audit.game.doc));
    this.idle = Array.from({ length: pool.size }, (_, worker) => worker);
  }

  /** With `like`, it stops early if the fights are those over again. */
  play({ encounter, fights, options = {} }: Matchup, like?: Fought): Promise<Fought> {
    const bout = {
      encounter,
      fights,
      seed: this.seed,
      options: this.audit.optionsWith(options),
      unchanged: like?.opening,
    };
    const key = JSON.stringify(bout);
    const played =
      this.known.get(key) ??
      this.known.get(JSON.stringify({ ...bout, unchanged: undefined })) ??
      this.send({ ...bout, rules: this.rules });
    this.known.set(key, played);
    return played;
  }

  /** The command that plays one part of the report again. */
  again(part: string): string {
    return this.audit.again(part, "--seed", String(this.seed));
  }

  private async send(bout: Bout): Promise<Fought> {
    this.asked++;
    const worker = this.idle.pop() ?? (await new Promise<number>((resolve) => this.waiting.push(resolve)));
    try {
      const fought = await this.pool.play(bout, worker);
      if (typeof fought === "string") throw new NoFights(fought);
      return fought;
    } finally {
      const next = this.waiting.shift();
      if (next) next(worker);
      else this.idle.push(worker);
      this.answered++;
      this.onAnswer();
    }
  }
}
