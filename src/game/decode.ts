/** What Windows-1252 keeps at 0x80 to 0x9f. Some Node versions decode that encoding as Latin-1, so it is done here. */
const windowsLetters = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/** Reads text as people save it: UTF-8 or UTF-16, with or without a BOM, or Windows-1252. Undefined if it is not text. */
export function decode(bytes: Uint8Array): string | undefined {
  const encoding = wideEncoding(bytes);
  const text = encoding ? new TextDecoder(encoding).decode(bytes) : narrowText(bytes);
  return text.includes("\0") ? undefined : text;
}

function wideEncoding(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // With no BOM, the giveaway is that most letters have a zero byte, always on the same side.
  const start = bytes.subarray(0, 512);
  const mostlyZero = (side: number): boolean =>
    start.filter((byte, index) => byte === 0 && index % 2 === side).length > start.length / 4;
  if (mostlyZero(0) === mostlyZero(1)) return undefined;
  return mostlyZero(1) ? "utf-16le" : "utf-16be";
}

function narrowText(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return Array.from(bytes, (byte) => windowsLetters[byte - 0x80] ?? String.fromCharCode(byte)).join("");
  }
}
