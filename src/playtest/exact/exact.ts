import type { FindingKind } from "../../game/model/intended.ts";
import type { Audit } from "../audit.ts";
import type { Examined } from "../finding.ts";
import { findDominated } from "./dominated.ts";
import { findGaps } from "./gap.ts";
import { findImpossible } from "./impossible.ts";
import { findOrders } from "./order.ts";
import { findUnreachable } from "./unreachable.ts";
import { findUnused } from "./unused.ts";

/** The searches that need no fight, the quickest first. */
export const SEARCHES: Partial<Record<FindingKind, (audit: Audit) => Examined>> = {
  order: findOrders,
  gap: findGaps,
  dominated: findDominated,
  impossible: findImpossible,
  unused: findUnused,
  unreachable: findUnreachable,
};
