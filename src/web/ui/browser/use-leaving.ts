import { useEffect, useEffectEvent } from "react";

/** Calls `save` when the page is hidden or closed, or the component is taken off it. A field gets no blur at those times. */
export function useLeaving(save: () => unknown): void {
  const onLeave = useEffectEvent(save);
  useEffect(() => {
    const leave = (): unknown => onLeave();
    addEventListener("visibilitychange", leave);
    addEventListener("beforeunload", leave);
    return () => {
      removeEventListener("visibilitychange", leave);
      removeEventListener("beforeunload", leave);
      leave();
    };
  }, []);
}
