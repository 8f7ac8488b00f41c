import type { Flag } from "../check/tree.ts";
import { TOP_FACES } from "../dice/dice.ts";
import type { Subject, Unrolled } from "../value.ts";
import { Frame, type Telling, type Tray } from "./frame.ts";

/** Adds the roller and purpose to each draw of a stored formula, such as a weapon's damage, which knows neither. */
class BorrowedTray implements Tray {
  constructor(
    private readonly tray: Tray,
    private readonly roller: Subject | null,
    private readonly purpose: string,
  ) {}

  draw(sides: number, roller: Subject | null, purpose: string, fate?: boolean): number {
    return this.tray.draw(sides, this.roller ?? roller, this.purpose || purpose, fate);
  }

  raise(flag: Flag, roller: Subject | null, telling?: Telling): void {
    this.tray.raise(flag, roller, telling);
  }
}

export function unrolledFrame(held: Unrolled, tray: Tray, roller: Subject | null, purpose: string): Frame {
  return new Frame(
    tray === TOP_FACES || roller === held.self ? tray : new BorrowedTray(tray, roller, purpose),
    held.self,
    [held.it],
  );
}

export function maximumFrame(frame: Frame): Frame {
  return new Frame(TOP_FACES, frame.self, frame.locals);
}
