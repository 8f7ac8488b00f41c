interface Size {
  width: number;
  height: number;
}

export interface PictureKind extends Size {
  type: "image/png" | "image/jpeg" | "image/webp";
}

/** Reads a picture's type and size from its bytes. Undefined for anything else, or one that is cut short. */
export function pictureKind(bytes: Buffer): PictureKind | undefined {
  const has = (at: number, text: string): boolean => bytes.toString("latin1", at, at + text.length) === text;
  const kind = (type: PictureKind["type"], size?: Size): PictureKind | undefined =>
    size && size.width > 0 && size.height > 0 ? { type, ...size } : undefined;
  if (bytes.length < 30) return undefined;
  if (has(0, "\x89PNG\r\n\x1a\n") && has(12, "IHDR")) return kind("image/png", pngSize(bytes));
  if (has(0, "\xff\xd8\xff")) return kind("image/jpeg", jpegSize(bytes));
  if (has(0, "RIFF") && has(8, "WEBP")) return kind("image/webp", webpSize(bytes));
  return undefined;
}

function pngSize(bytes: Buffer): Size | undefined {
  if (bytes.lastIndexOf("IEND") < 0) return undefined;
  return { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) };
}

function jpegSize(bytes: Buffer): Size | undefined {
  for (let at = 2; at + 9 <= bytes.length && bytes[at] === 0xff; ) {
    const marker = bytes.readUInt8(at + 1);
    const startsFrame = marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (startsFrame) {
      const ends = bytes.lastIndexOf(Buffer.of(0xff, 0xd9)) > at;
      return ends ? { width: bytes.readUInt16BE(at + 7), height: bytes.readUInt16BE(at + 5) } : undefined;
    }
    at += marker === 0xff ? 1 : 2 + bytes.readUInt16BE(at + 2);
  }
  return undefined;
}

function webpSize(bytes: Buffer): Size | undefined {
  if (bytes.readUInt32LE(4) + 8 > bytes.length) return undefined;
  const packed = bytes.readUInt32LE(21);
  switch (bytes.toString("latin1", 12, 16)) {
    case "VP8 ":
      return { width: bytes.readUInt16LE(26) & 0x3fff, height: bytes.readUInt16LE(28) & 0x3fff };
    case "VP8L":
      return { width: (packed & 0x3fff) + 1, height: ((packed >> 14) & 0x3fff) + 1 };
    case "VP8X":
      return { width: bytes.readUIntLE(24, 3) + 1, height: bytes.readUIntLE(27, 3) + 1 };
    default:
      return undefined;
  }
}
