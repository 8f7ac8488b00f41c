import { expect, test } from "vitest";
import { parseDoc, pastLimit } from "../../src/game/document/yaml.ts";

const faultsIn = (text: string) =>
  parseDoc(text, "game.yaml").problems.map(({ message, at }) => `${at.line}:${at.column} ${message}`);

test.each([
  ["a:\n  b: { c: 1\n  d: 2\ne: 1", "2:6 this { is never closed"],
  ["a: { b: { c: 1 }\nd: 2", "1:4 this { is never closed"],
  ["a: [x, y}\nb: 1", "1:4 this [ is never closed"],
  ['a: "hi\nb: 1\nc: 2', "1:4 this quote is never closed"],
  ["a: 'it's'\nb: 1", "1:8 this follows a closing quote"],
  ["a: { b: 1 }}\nc: 1", "1:12 this bracket closes nothing"],
  ["a: b: c: d", "1:4 a colon here starts a new entry"],
  ["a: 1\n  b: 2", "1:4 the next line is indented under this one"],
  ["a:\n  b: 1\n c: 2", "3:1 this line does not line up"],
  ["  a: 1\nb: 2", "2:1 this line does not line up"],
  ["a: 1\nb:2\nc: 3", "2:1 this line needs a name, a colon and a space"],
  ["a: @x", "1:4 a value cannot start with @"],
  ["a: >= 5", "1:5 a value cannot start with >"],
  ["a: { b: 1 c: 2 }", "1:9 inside { } or [ ], put a comma"],
  ["a: [x,, y]", "1:7 there is a comma too many"],
  ["a: - 1", "1:4 a list with dashes starts on the next line"],
  ["a:\n  b: 1\n  - x", "3:1 this dash is among"],
  ['a: "c:\\dice"', "1:7 a backslash"],
  ["a: 1\n---\nb: 2", "2:1 a second document"],
])("%j has one fault, in plain words", (text, fault) => {
  expect(faultsIn(text)).toEqual([expect.stringContaining(fault)]);
});

test("no slip of one character brings out YAML's own words, or two messages for a line", () => {
  const file = 'a:\n  b: { c: [1, 2], d: "e" }\n  f:\n    - g: 1\n    - h\ni: j\n';
  for (let at = 0; at < file.length; at++) {
    for (const typed of ["", ...' \t\n:-,{}[]"|>?%@']) {
      const { problems = [] } = parseDoc(file.slice(0, at) + typed + file.slice(at + Number(!typed)), "game.yaml");
      const lines = problems.map(({ at }) => at.line);
      expect(lines).toEqual([...new Set(lines)]);
      for (const { message } of problems) expect(message).not.toMatch(/flow|scalar|mapping|implicit|token|node|^[A-Z]/);
    }
  }
});

test.each([
  ["990,000 items", `a: [${"x,".repeat(990_000)}]`, "200,000 values"],
  ["990,000 empty items", "-\n".repeat(990_000), "200,000 values"],
  ["2 million blank lines", `a: 1${"\n".repeat(1_990_000)}`, "200,000 lines"],
  [
    "1,500 indents",
    Array.from({ length: 1_500 }, (_, i) => `${" ".repeat(i)}a:`).join("\n"),
    "deeper than the limit of 50",
  ],
  ["5,000 brackets", "[".repeat(5_000), "deeper than the limit of 50"],
  ["5,000 dashes", "- ".repeat(5_000), "deeper than the limit of 50"],
])("a file of %s is refused by the limit's name, before its tree is built", (_, text, limit) => {
  expect(pastLimit(text)).toContain(limit);
  expect(faultsIn(text)).toEqual([expect.stringContaining(limit)]);
});

test("a file at the limit on nesting is read, as is text that is full of brackets", () => {
  expect(parseDoc(`${"[".repeat(50)}x${"]".repeat(50)}`, "game.yaml").ok).toBe(true);
  expect(parseDoc(`a: "${"[".repeat(5_000)}"`, "game.yaml").ok).toBe(true);
});

test("aliases cannot multiply a long text past the limit on a file's length", () => {
  const text = `a: &a ${"x".repeat(100_000)}\nb: [${"*a,".repeat(10_000)}]`;
  expect(faultsIn(text)).toEqual([expect.stringContaining("limit of 2,000,000 characters")]);
});
