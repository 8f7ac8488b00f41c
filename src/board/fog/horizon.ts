import type { Place } from "../place.ts";
import { straight } from "../place.ts";
import type { Segment } from "../walls/wall.ts";
import { TINY } from "../walls/wall.ts";
import type { Spans } from "./spans.ts";
import { coversSpan, eachSpan, NO_SPANS, withSpan } from "./spans.ts";

/** The directions in which an eye's sight has ended. It spares working out the shadows of walls that are in shadow themselves. */
export class Horizon {
  private closed = NO_SPANS;
  /** Walls whose directions close once the search has passed their far end, the farthest first. */
  private readonly passing: { readonly angles: Spans; readonly far: number }[] = [];

  constructor(private readonly eye: Place) {}

  /** Whether any of a wall may be in sight. Walls have to come in the order of `away`, the distance to their nearest point. */
  admits({ from, to }: Segment, away: number): boolean {
    const { eye, passing } = this;
    while ((passing.at(-1)?.far ?? Infinity) <= away) {
      eachSpan(passing.pop()?.angles, (start, end) => {
        this.closed = withSpan(this.closed, start, end);
      });
    }
    // An eye that stands on a wall looks past it both ways.
    if (away < TINY) return false;
    const [one, other] = [Math.atan2(from.y - eye.y, from.x - eye.x), Math.atan2(to.y - eye.y, to.x - eye.x)];
    const [least, most] = [Math.min(one, other), Math.max(one, other)];
    const angles = most - least < Math.PI ? [least, most] : [-Math.PI, least, most, Math.PI];
    let isOpen = false;
    eachSpan(angles, (start, end) => {
      isOpen ||= start < end && !coversSpan(this.closed, start, end);
    });
    if (!isOpen) return false;
    const far = Math.max(straight(eye, from), straight(eye, to));
    passing.splice(passing.findLastIndex((wall) => wall.far > far) + 1, 0, { angles, far });
    return true;
  }
}
