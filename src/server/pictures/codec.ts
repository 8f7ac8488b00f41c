import sharp from "sharp";
import { Rejection } from "../http/rejection.ts";

export const longestSide = 16_384;

// sharp reads many more formats, SVG among them. Only these three readers ever see an upload.
sharp.block({ operation: ["VipsForeignLoad"] });
sharp.unblock({ operation: ["VipsForeignLoadPngBuffer", "VipsForeignLoadJpegBuffer", "VipsForeignLoadWebpBuffer"] });
sharp.cache(false);

/** The media type that a picture's bytes tell. */
export function mediaType(bytes: Buffer): Promise<string> {
  return sharp(bytes, { limitInputPixels: false })
    .metadata()
    .then(
      ({ format }) => `image/${format}`,
      () => "application/octet-stream",
    );
}

/**
 * A picture's pixels alone, turned upright, in the format that it came in. Writing it anew drops all else: a camera's
 * position, comments, thumbnails, and whatever follows the picture in the file. `failOn` says how much damage refuses it.
 */
export async function withoutMetadata(bytes: Buffer, failOn: "truncated" | "none"): Promise<Buffer> {
  const { format, width, height } = await sharp(bytes, { limitInputPixels: false, failOn }).metadata().catch(notWhole);
  if (Math.max(width, height) > longestSide) {
    throw new Rejection(413, `That picture is ${width} by ${height} pixels. A side can be ${longestSide}.`);
  }
  const upright = sharp(bytes, { limitInputPixels: longestSide ** 2, animated: true, failOn }).autoOrient();
  // Optimizing a JPEG's coding would hold all of it in memory.
  if (format === "jpeg") upright.jpeg({ quality: 90, optimizeCoding: false });
  if (format === "webp") upright.webp({ quality: 90, effort: 2 });
  return upright.toBuffer().catch(notWhole);
}

function notWhole(): never {
  throw new Rejection(415, "That file is not a whole PNG, JPEG or WebP picture.");
}

export async function uprightWidth(bytes: Buffer): Promise<number> {
  return (await sharp(bytes, { limitInputPixels: false }).metadata()).autoOrient.width;
}
