import { mountPage } from "@labs/app-kit/page";
import { App } from "./app";
import "./page.css";

mountPage(
  {
    title: "SecretCommands",
    tagline: "A robot reads any text aloud, and obeys the commands hidden in it.",
    accent: "blue",
    library: "robot",
  },
  <App />,
);
