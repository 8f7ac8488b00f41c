const [comma, bracket, brace] = [",", "[", "{"].map((mark) => mark.charCodeAt(0));

/**
 * Whether JSON text may hold more than so many values, told without parsing it. Parsed, `[{},{},…]` takes twenty times
 * its length in memory. Marks inside strings count too, so a limit must leave room for them.
 */
export function hasMoreValuesThan(text: string, most: number): boolean {
  if (text.length <= most) return false;
  let count = 0;
  for (let at = 0; at < text.length && count <= most; at++) {
    const code = text.charCodeAt(at);
    if (code === comma || code === bracket || code === brace) count++;
  }
  return count > most;
}
