import "./shared/theme.css";
import "./shared/base.css";
import "./shared/parts.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./shell/App";
import { keepForOffline } from "./shell/offline";

const root = document.getElementById("app");
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
if (import.meta.env.PROD) keepForOffline();
