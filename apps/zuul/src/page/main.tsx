import { mountPage, notify, Tabs } from "@labs/app-kit/page";
import { loadWorld } from "@labs/zuul-engine";
import type { FunctionComponent, JSX } from "preact";
import { useState } from "preact/hooks";
import campus from "../../worlds/campus.yaml?raw";
import { SavedGame } from "./player/saved-game";

const TABS = { play: "Play", write: "Write your own" };
const world = loadWorld(campus);

function Zuul(): JSX.Element {
  const [tab, setTab] = useState<keyof typeof TABS>("play");
  const [author, setAuthor] = useState<{ Desk: FunctionComponent<{ campus: string }> }>();
  const select = (id: keyof typeof TABS): void => {
    setTab(id);
    if (id !== "write" || author) return;
    import("./author/desk").then(setAuthor, () => {
      notify("The editor could not be loaded. Check the connection, and reload the page.");
      setTab("play");
    });
  };
  // Both stay mounted, so that neither the game nor the editor's undo is lost on the other tab.
  return (
    <Tabs label="Mode" tabs={TABS} selected={tab} onSelect={select}>
      <div hidden={tab !== "play"}>
        <SavedGame world={world} />
      </div>
      <div hidden={tab !== "write"}>
        {author ? <author.Desk campus={campus} /> : <p class="muted">Loading the editor…</p>}
      </div>
    </Tabs>
  );
}

mountPage(
  {
    title: "Zuul",
    tagline: "A text adventure to play, and a desk to write the next one at.",
    accent: "violet",
    library: "zuul-engine",
  },
  <Zuul />,
);
