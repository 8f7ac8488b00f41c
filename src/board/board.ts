import type { Grid } from "./grid.ts";
import { bulkOf } from "./grid.ts";
import type { Place } from "./place.ts";
import { gap } from "./place.ts";
import type { Ground } from "./walls/paths.ts";

/** Where one character or creature stands. */
export class Token implements Place {
  x = 0;
  y = 0;
  /** False while it is off the map, when `x` and `y` mean nothing. */
  isPlaced = false;
  /** How much farther a large one sticks out from its center than others do. */
  bulk = 0;

  moveTo({ x, y }: Place): void {
    this.x = x;
    this.y = y;
    this.isPlaced = true;
  }

  /** As the rules measure: from edge to edge, to the nearest unit. */
  distanceTo(other: Token): number {
    return gap(this, other, this.bulk + other.bulk);
  }
}

/** The one record of where everyone is. Fights, actions in peace, the map and the lab all ask it. */
export class Board {
  private readonly tokens = new Map<string, Token>();

  /** Without a grid the board is an open plain, as in worked examples. Without `ground` it has no walls. */
  constructor(
    readonly grid?: Grid,
    readonly ground?: Ground,
  ) {}

  /** Whether a wall or a shut door stops a shot or an area between two places. */
  isScreened(from: Place, to: Place): boolean {
    return this.ground?.terrain.opaque.crosses({ from, to }) ?? false;
  }

  /** The same for two tokens, which is never so unless both are on the map. */
  isWalledOff(one: string, other: string): boolean {
    const [a, b] = [this.tokens.get(one), this.tokens.get(other)];
    return a?.isPlaced && b?.isPlaced ? this.isScreened(a, b) : false;
  }

  /** One who has not been put anywhere has a token that is off the map. */
  token(id: string): Token {
    const token = this.tokens.get(id) ?? new Token();
    this.tokens.set(id, token);
    return token;
  }

  put(id: string, place: Place, size = 1): void {
    const token = this.token(id);
    token.moveTo(place);
    token.bulk = bulkOf(size, this.grid);
  }

  /** The tokens that are on the map, by id. */
  placed(): [id: string, token: Token][] {
    return [...this.tokens].filter(([, { isPlaced }]) => isPlaced);
  }

  /** `undefined` unless both are on the map. */
  distance(from: string, to: string): number | undefined {
    const [a, b] = [this.tokens.get(from), this.tokens.get(to)];
    return a?.isPlaced && b?.isPlaced ? a.distanceTo(b) : undefined;
  }

  /** The ids of those inside a circle, and not behind a wall. One around a large token starts `bulk` farther out. */
  within(center: Place, radius: number, bulk = 0): string[] {
    return this.placed().flatMap(([id, token]) =>
      gap(center, token, bulk + token.bulk) <= radius && !this.isScreened(center, token) ? id : [],
    );
  }
}
