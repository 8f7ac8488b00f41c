type Color = readonly number[];

/** The backgrounds from tokens.css that have the least contrast with text. */
const LIGHT_PAPER = [0xed, 0xe5, 0xd3];
const DARK_PAPER = [0x2e, 0x29, 0x23];
/** AA asks for 4.5. The rest is room for text on a wash of the accent. */
const CONTRAST = 5.4;

/** The nearest shades of a color that can be read on light and on dark paper. */
export function legibleAccents(hex: string): { light: string; dark: string } | undefined {
  const digits = /^#([\da-f]{3}|[\da-f]{6})$/i.exec(hex)?.[1];
  const pairs = (digits?.length === 3 ? digits.replace(/./g, "$&$&") : digits)?.match(/../g);
  const color = pairs?.map((pair) => Number.parseInt(pair, 16));
  return color && { light: shade(color, LIGHT_PAPER, [0, 0, 0]), dark: shade(color, DARK_PAPER, brightest(color)) };
}

/** Brightening before whitening keeps a dark color from going gray. */
function brightest(color: Color): Color {
  const top = Math.max(1, ...color);
  return color.map((part) => 165 + (part / top) ** 2 * 90);
}

function shade(color: Color, paper: Color, toward: Color): string {
  let mixed = color;
  for (let step = 1; step <= 50 && contrast(mixed, paper) < CONTRAST; step++) {
    mixed = color.map((part, index) => Math.round(part + (((toward[index] ?? 0) - part) * step) / 50));
  }
  return `rgb(${mixed.join(" ")})`;
}

function contrast(one: Color, other: Color): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

function luminance(color: Color): number {
  const [red = 0, green = 0, blue = 0] = color.map((part) =>
    part <= 10 ? part / 3294.6 : ((part / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
