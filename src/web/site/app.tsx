// The app on a published site: the server's screens, with the page itself for their host.

import type { ComponentType, ReactNode } from "react";
import { useEffect } from "react";
import { createRoot } from "react-dom/client";
import { BOOK_PAGE } from "../../authoring/site/publication.ts";
import { connectTo } from "../parts/connection/device.ts";
import { takeKeyFromAddress } from "../parts/connection/keys.ts";
import { sendRequestsTo } from "../parts/connection/request.ts";
import { Router } from "../router.tsx";
import { guardAgainstDoubleTaps } from "../ui/controls/double-tap.ts";
import { lazyPart } from "../ui/overlays/lazy-part.ts";
import { askPage, connectToPage } from "./page-host.ts";
import "../ui/styles/index.css";
import type { Screens } from "../router.tsx";
import { keepForOffline } from "./offline.ts";

/** The book is a plain page, which has the worked examples that the app's copy of the game leaves out. */
function ToRulebook(): ReactNode {
  useEffect(() => location.replace(BOOK_PAGE), []);
  return null;
}

const screens: Screens = new Map<string, ComponentType<{ path: readonly string[] }>>([
  ["", lazyPart(() => import("./screens/home.tsx"), "nobody")],
  ["build", lazyPart(() => import("./screens/build.tsx"), "nobody")],
  ["bring", lazyPart(() => import("./screens/bring.tsx"), "nobody")],
  ["table", lazyPart(() => import("../screens/table/table.tsx"), "nobody")],
  ["lab", lazyPart(() => import("../screens/lab/lab.tsx"), "nobody")],
  ["odds", lazyPart(() => import("../screens/odds/odds.tsx"), "nobody")],
  ["rulebook", ToRulebook],
]);

sendRequestsTo(askPage);
connectTo(connectToPage);
guardAgainstDoubleTaps();
takeKeyFromAddress();
keepForOffline("./");

const root = document.getElementById("app");
if (root) createRoot(root).render(<Router screens={screens} />);
