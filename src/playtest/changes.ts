import type { Flaw } from "./finding.ts";
import type { Playtest } from "./playtest.ts";

/** What an edit did to a report. */
export interface FindingChanges {
  readonly mended: readonly Flaw[];
  readonly made: readonly Flaw[];
}

/**
 * Compares the kinds of finding that both reports have finished. A finding is the same one if it is about the same
 * things, whatever its number has become. One that was only marked as intended is not mended.
 */
export function findingChanges(before: Playtest, after: Playtest): FindingChanges {
  const onlyIn = (one: Playtest, other: Playtest): Flaw[] => {
    const known = new Set([...other.findings, ...other.intended].map(identityOf));
    return one.findings.filter((flaw) => other.done.includes(flaw.kind) && !known.has(identityOf(flaw)));
  };
  return { mended: onlyIn(before, after), made: onlyIn(after, before) };
}

function identityOf({ kind, subjects }: Flaw): string {
  // Rivals are listed by their wins, which chance can reorder.
  return JSON.stringify([kind, subjects[0], subjects.slice(1).sort()]);
}

/** A report, with the findings of the parts that only a later one has finished. */
export function withNewParts(report: Playtest | undefined, later: Playtest): Playtest {
  if (!report) return later;
  const isNew = ({ kind }: Flaw): boolean => !report.done.includes(kind);
  return {
    ...report,
    done: [...new Set([...report.done, ...later.done])],
    findings: [...report.findings, ...later.findings.filter(isNew)],
    intended: [...report.intended, ...later.intended.filter(isNew)],
  };
}
