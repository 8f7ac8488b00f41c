import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { legibleAccents } from "../../src/rulebook/accent.ts";

const tokens = readFileSync(new URL("../../src/web/ui/styles/tokens.css", import.meta.url), "utf8");
const papers = [...tokens.matchAll(/--paper[\w-]*: #(..)(..)(..);/g)].map((found) =>
  found.slice(1).map((pair) => Number.parseInt(pair, 16)),
);

/** As WCAG 2 defines it. */
function contrast(...colors: number[][]) {
  const linear = (part) => (part / 255 <= 0.04045 ? part / 255 / 12.92 : ((part / 255 + 0.055) / 1.055) ** 2.4);
  const lights = colors.map(([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05);
  return Math.max(...lights) / Math.min(...lights);
}

test("whatever color a game names can be read on every paper, light and dark", () => {
  expect(papers).toHaveLength(6);
  let worst = Infinity;
  for (let color = 0; color < 0x1000; color++) {
    const { light, dark } = legibleAccents(`#${color.toString(16).padStart(3, "0")}`);
    for (const [index, paper] of papers.entries()) {
      worst = Math.min(worst, contrast((index < 3 ? light : dark).match(/\d+/g).map(Number), paper));
    }
  }
  expect(worst).toBeGreaterThanOrEqual(4.5);
});

test("a color that is already legible is kept as it is", () => {
  expect(legibleAccents("#102080").light).toBe("rgb(16 32 128)");
});

test("what is not a hex color is not used", () => {
  expect(legibleAccents("url(x)")).toBeUndefined();
});
