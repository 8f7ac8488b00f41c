import { eachSpan } from "../../../board/fog/spans.ts";
import type { TileOrder } from "../../../table/scenes/tiles.ts";
import { TILE } from "../../../table/scenes/tiles.ts";
import { Refused } from "./refused.ts";
import type { KeptPicture, Shelf } from "./shelf.ts";

const LONGEST_SIDE = 16_384;
const SIGNATURES: readonly (readonly [type: string, start: RegExp])[] = [
  ["image/png", /^.PNG/s],
  ["image/jpeg", /^ÿØÿ/],
  ["image/webp", /^RIFF....WEBP/s],
];

export function typeOf(bytes: ArrayBuffer): string | undefined {
  const start = String.fromCharCode(...new Uint8Array(bytes.slice(0, 12)));
  return SIGNATURES.find(([, signature]) => signature.test(start))?.[0];
}

/** An upload as it is kept, if it is a picture that a server would take too. */
export async function checkedPicture(file: Blob): Promise<KeptPicture> {
  const bytes = await file.arrayBuffer();
  const type = typeOf(bytes);
  const bitmap = type && (await createImageBitmap(file).catch(() => undefined));
  if (!bitmap) throw new Refused(415, "That file is not a whole PNG, JPEG or WebP picture.");
  const { width, height } = bitmap;
  bitmap.close();
  if (Math.max(width, height) > LONGEST_SIDE)
    throw new Refused(413, `That picture is ${width} by ${height} pixels. A side can be ${LONGEST_SIDE}.`);
  return { bytes, type };
}

/** Drawing a picture anew drops all but its pixels, such as where a photo was taken. */
export async function withoutMetadata({ bytes, type }: KeptPicture): Promise<{ bytes: Uint8Array; type: string }> {
  const bitmap = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
  canvas.getContext("2d")?.drawImage(bitmap, 0, 0);
  bitmap.close();
  const drawn = await canvas.convertToBlob({ type, quality: 0.9 });
  return { bytes: new Uint8Array(await drawn.arrayBuffer()), type: drawn.type };
}

/** Cuts tiles as they are asked for. Only the last picture stays decoded, since one can take hundreds of megabytes. */
export class Tiles {
  private last: { key: string; bitmap: Promise<ImageBitmap | undefined> } | undefined;

  constructor(private readonly shelf: Shelf) {}

  async tile(table: string, { picture, level, column, row, shown }: TileOrder): Promise<Uint8Array | undefined> {
    const key = `${table}/${picture}`;
    if (this.last?.key !== key)
      this.last = {
        key,
        bitmap: this.shelf.picture(table, picture).then((kept) => kept && createImageBitmap(new Blob([kept.bytes]))),
      };
    const bitmap = await this.last.bitmap;
    const side = TILE * 2 ** level;
    if (!bitmap || column * side >= bitmap.width || row * side >= bitmap.height) return undefined;

    const canvas = new OffscreenCanvas(TILE, TILE);
    const context = canvas.getContext("2d");
    if (!context) return undefined;
    if (shown) {
      for (let y = 0; y < TILE; y++) eachSpan(shown[y], (start, end) => context.rect(start, y, end - start, 1));
      context.clip();
    }
    context.imageSmoothingQuality = "high";
    context.drawImage(bitmap, -column * TILE, -row * TILE, bitmap.width / 2 ** level, bitmap.height / 2 ** level);
    return new Uint8Array(await (await canvas.convertToBlob({ type: "image/webp", quality: 0.9 })).arrayBuffer());
  }
}
