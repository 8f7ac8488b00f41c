/** A chance with two decimals, or two digits where it is tiny. It never reads as impossible or certain unless it is. */
export function finePercent(chance: number): string {
  const percent = chance * 100;
  if (percent >= 100 - 1e-10) return "100%";
  if (percent >= 99.995) return ">99.99%";
  if (percent >= 0.1) return `${percent.toFixed(2)}%`;
  if (percent >= 1e-4) return `${percent.toPrecision(2)}%`;
  return percent > 0 ? "<0.0001%" : "0%";
}
