/** The kinds of flaw that the playtest report looks for, the gravest first. */
export const FINDING_KINDS = [
  "impossible",
  "stalemate",
  "order",
  "lopsided",
  "unreachable",
  "dominated",
  "gap",
  "unused",
] as const;

export type FindingKind = (typeof FINDING_KINDS)[number];

/** The designer's word that a finding is no flaw. */
export interface Intended {
  readonly kind: FindingKind;
  /** The finding's first subject. */
  readonly subject: string;
  readonly reason: string;
}
