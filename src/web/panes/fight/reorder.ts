import { type ComponentProps, type PointerEvent, type RefObject, useEffect, useRef, useState } from "react";

interface Reorder {
  readonly list: RefObject<HTMLOListElement | null>;
  /** For the button by which a row is dragged, or moved with the arrow keys. */
  handle(index: number): ComponentProps<"button">;
  /** The class of a row that is being dragged, or that a dragged one would land beside. */
  markOf(index: number): string | false;
}

/** `gap` counts the rows above where the dragged one would land. */
interface Drag {
  readonly from: number;
  readonly gap: number;
}

export function useReorder(ids: readonly string[], move: (id: string, before: string | null) => unknown): Reorder {
  const list = useRef<HTMLOListElement>(null);
  const pressed = useRef<HTMLElement>(undefined);
  const [drag, setDrag] = useState<Drag>();

  // A row that is moved in the page loses the focus.
  useEffect(() => {
    if (document.activeElement === document.body) pressed.current?.focus();
  });

  function gapAt({ clientY }: PointerEvent): number {
    const boxes = [...(list.current?.children ?? [])].map((row) => row.getBoundingClientRect());
    return boxes.filter(({ top, height }) => top + height / 2 < clientY).length;
  }

  async function land({ from, gap }: Drag): Promise<void> {
    const id = ids[from];
    setDrag(undefined);
    if (id === undefined || gap < 0 || gap > ids.length || gap === from || gap === from + 1) return;
    await move(id, ids[gap] ?? null);
    requestAnimationFrame(() => {
      pressed.current = undefined;
    });
  }

  return {
    list,
    handle: (from) => ({
      onPointerDown(event) {
        event.currentTarget.setPointerCapture(event.pointerId);
        setDrag({ from, gap: from });
      },
      onPointerMove: (event) => drag && setDrag({ from, gap: gapAt(event) }),
      onPointerUp: (event) => drag && land({ from, gap: gapAt(event) }),
      onPointerCancel: () => setDrag(undefined),
      onKeyDown(event) {
        if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
        event.preventDefault();
        pressed.current = event.currentTarget;
        land({ from, gap: event.key === "ArrowUp" ? from - 1 : from + 2 });
      },
    }),
    markOf(index) {
      if (!drag) return false;
      if (index === drag.from) return "dragged";
      return index === drag.gap ? "lands-above" : drag.gap === ids.length && index === drag.gap - 1 && "lands-below";
    },
  };
}
