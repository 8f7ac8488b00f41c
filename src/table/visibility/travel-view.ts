import { memo } from "../memo.ts";
import type { Homecoming, Travel } from "../sheets/travel/passport.ts";
import { mapped } from "../state/mapped.ts";
import type { ById, TableState } from "../state/state.ts";

/** What a seat knows of its own characters' travels. The GM knows of all, and of the copies that wait. */
export type TravelView = { readonly travel?: Travel | undefined; readonly homecoming?: Homecoming | undefined };

export function travelsSeen({ actors }: TableState, seat: string, isGm: boolean): ById<TravelView> {
  const all = travels(actors);
  if (isGm) return all;
  return mapped(all, ({ travel }, id) => {
    const record = actors[id];
    return travel && record?.seat === seat && record.open && !record.hidden ? { travel } : undefined;
  });
}

const travels = memo(
  (actors: TableState["actors"]): ById<TravelView> =>
    mapped(
      actors,
      ({ travel, homecoming }) =>
        (travel || homecoming) && { ...(travel && { travel }), ...(homecoming && { homecoming }) },
    ),
);
