import { mountPage } from "@labs/app-kit/page";
import { App } from "./app";
import "./page.css";

mountPage(
  {
    title: "Shrinking Pumpkins",
    tagline: "Hold out against time, then travel back through it.",
    accent: "orange",
    library: "world-state",
  },
  <App />,
);
