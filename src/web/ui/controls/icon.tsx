import type { ReactNode } from "react";

const paths = {
  back: "M15 5l-7 7 7 7",
  ajar: "M3 21h18M7 21V3h11v18M7 3l6 3v12l-6 3",
  book: "M12 6c-2-1.5-5-2-8-1.5v14c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-14c-3-.5-6 0-8 1.5zv14",
  circle: "M3.5 12a8.5 8.5 0 1017 0 8.5 8.5 0 10-17 0M12 12h8.5",
  close: "M6 6l12 12M18 6L6 18",
  die: "M12 2.5l8.2 4.75v9.5L12 21.5l-8.2-4.75v-9.5zM12 7l5 8.5H7zV2.5M7 15.5l-3.2 1.25M17 15.5l3.2 1.25",
  door: "M4 21h16M7 21V3h10v18M14 12v1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  eye: "M2 12c5-8.5 15-8.5 20 0-5 8.5-15 8.5-20 0zM9 12a3 3 0 106 0 3 3 0 10-6 0",
  fight: "M4 4h3l11 11M4 4v3l11 11M14 19l5-5M17 17l3.5 3.5M20 4h-3l-4 4M20 4v3l-4 4M10 19l-5-5M7 17l-3.5 3.5",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  fog: "M3 8h13M7 12h14M3 16h15",
  grip: "M5 9h14M5 15h14",
  hidden: "M2 12c5-8.5 15-8.5 20 0-5 8.5-15 8.5-20 0zM4 20L20 4",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 018 0v4",
  log: "M5 6h14M5 10h14M5 14h14M5 18h8",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  minus: "M5 12h14",
  more: "M4 12a1 1 0 102 0 1 1 0 10-2 0M11 12a1 1 0 102 0 1 1 0 10-2 0M18 12a1 1 0 102 0 1 1 0 10-2 0",
  party: "M6 8a3 3 0 106 0 3 3 0 10-6 0M3 20c0-8 12-8 12 0M15 5.2a3 3 0 010 5.6M17 14.3c2.4.7 4 2.6 4 5.7",
  ping: "M12 21c-9-9-7-18 0-18s9 9 0 18zM10 9.5a2 2 0 104 0 2 2 0 10-4 0",
  place: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  pointer: "M6 3l13 10-6.5 1L9 20z",
  plus: "M5 12h14M12 5v14",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3",
  ruler: "M3 16L16 3l5 5L8 21zM7 12l2 2M10 9l2 2M13 6l2 2",
  search: "M4 10.5a6.5 6.5 0 1013 0 6.5 6.5 0 10-13 0M15.2 15.2L20 20",
  sheet: "M6 3h9l4 4v14H6zM9.5 11h6M9.5 15h6",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  undo: "M9 5l-5 5 5 5M4 10h11a5 5 0 010 10h-3",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  wall: "M3 5h18v14H3zM3 12h18M9 5v7M15 12v7",
  warning: "M12 4l9 16H3zM12 10v5M12 17.4v.2",
};

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
