import { getBOMEncoding, legacyHookDecode, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding-browser.js";

/** `refusal` names the file, the line and the way out. */
export type Decoded = { readonly text: string } | { readonly refusal: string };

/**
 * A file's text, in the encoding that its byte order mark names, or else in `encoding`. Nothing is guessed.
 * `wayOut` is another remedy to offer beside saving the file as UTF-8.
 */
export function decodeText(bytes: Uint8Array, file: string, encoding = "utf-8", wayOut = ""): Decoded {
  const used = getBOMEncoding(bytes) ?? normalizeEncoding(encoding);
  if (!used) return { refusal: `there is no encoding '${encoding}'; give one such as windows-1252 or shift_jis` };
  const text = legacyHookDecode(bytes, used);
  const refuse = (at: number, cause: string): Decoded => {
    const line = text.slice(0, at).split(/\r\n?|\n/).length;
    return { refusal: `${file} ${cause} (line ${line}); save it as UTF-8${wayOut && `, or ${wayOut}`}` };
  };
  const [zero, replaced] = [text.indexOf("\0"), text.indexOf("\ufffd")];
  if (zero >= 0) return refuse(zero, "is not a text file, or is UTF-16 with no byte order mark");
  if (replaced < 0 || isValid(bytes, used)) return { text };
  return refuse(replaced, `has a character that is not ${used.replace("utf", "UTF")}`);
}

/** Bad bytes decode to U+FFFD, but a sound file may hold that character too. */
function isValid(bytes: Uint8Array, encoding: string): boolean {
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}
