import { type ReactNode, Suspense } from "react";
import { useTable } from "../../parts/context/table.ts";
import { useFight } from "../../parts/context/use-fight.ts";
import { Turn } from "../../parts/turn/turn.tsx";
import { Section } from "../../ui/display/page.tsx";
import { lazyPart } from "../../ui/overlays/lazy-part.ts";
import { Order } from "./order.tsx";

const Encounters = lazyPart(() => import("../../parts/roster/encounters.tsx"), "gm");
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
