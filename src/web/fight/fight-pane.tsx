import { type ReactNode, Suspense } from "react";
import { useTable } from "../table/context.ts";
import { lazyPart } from "../ui/lazy-part.ts";
import { Section } from "../ui/page.tsx";
import { Order } from "./order.tsx";
import { Turn } from "./turn.tsx";
import { useFight } from "./use-fight.ts";

const Encounters = lazyPart(() => import("./encounters.tsx"), "gm");
const FightTools = lazyPart(() => import("./fight-tools.tsx"), "gm");

export default function FightPane(): ReactNode {
  const { isGm, openPane } = useTable();
  const fight = useFight();
  if (!fight) return isGm && <Encounters />;
  return (
    <div className="stack loose">
      <Turn fight={fight} onMove={() => openPane("map")} />
      <Section title={`Round ${fight.round}`} actions={<Suspense>{isGm && <FightTools />}</Suspense>}>
        <Order />
      </Section>
      {isGm && <Encounters />}
    </div>
  );
}
