import "./ui/styles/index.css";
import { createRoot } from "react-dom/client";
import { App } from "./app.tsx";
import { takeKeyFromAddress } from "./connection/keys.ts";

takeKeyFromAddress();
const root = document.getElementById("app");
if (root) createRoot(root).render(<App />);
