import "./ui/styles/index.css";
import { createRoot } from "react-dom/client";
import { App } from "./app.tsx";
import { takeKeyFromAddress } from "./parts/connection/keys.ts";
import { guardAgainstDoubleTaps } from "./ui/controls/double-tap.ts";

guardAgainstDoubleTaps();
takeKeyFromAddress();
// A link pasted over one that differs only in its key does not load the page again by itself.
addEventListener("hashchange", () => (takeKeyFromAddress() || location.pathname === "/join") && location.reload());

const root = document.getElementById("app");
if (root) createRoot(root).render(<App />);
