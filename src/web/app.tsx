import type { ComponentType, ReactNode } from "react";
import { Router } from "./router.tsx";
import { lazyPart } from "./ui/overlays/lazy-part.ts";

const screens = new Map<string, ComponentType<{ path: readonly string[] }>>([
  ["", lazyPart(() => import("./screens/home/home.tsx"), "nobody")],
  ["join", lazyPart(() => import("./screens/join/join.tsx"), "nobody")],
  ["table", lazyPart(() => import("./screens/table/table.tsx"), "nobody")],
  ["lab", lazyPart(() => import("./screens/lab/lab.tsx"), "nobody")],
  ["odds", lazyPart(() => import("./screens/odds/odds.tsx"), "nobody")],
  ["rulebook", lazyPart(() => import("./screens/rulebook/screen.tsx"), "nobody")],
  ["workshop", lazyPart(() => import("./screens/workshop/screen.tsx"), "nobody")],
]);

export function App(): ReactNode {
  return <Router screens={screens} />;
}
