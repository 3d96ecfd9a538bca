import { mountPage, Tabs } from "@labs/app-kit/page";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { GuessMine } from "./guess-mine";
import { Play } from "./play";
import { useRiddle } from "./riddle";
import { useRound } from "./round";
import { DIGITS, PEGS } from "./variants";
import "./pieces.css";
import "./board.css";
import "./coach.css";

const TABS = { classic: "Classic", mastermind: "Mastermind", mine: "Guess mine" };

type Tab = keyof typeof TABS;

// The address names the tab, so that a reload comes back to the same game.
function tabInAddress(): Tab {
  const id = location.hash.slice(1);
  return Object.hasOwn(TABS, id) ? (id as Tab) : "classic";
}

// The games are kept here, so that each is still there after a visit to another tab.
function Games(): JSX.Element {
  const [tab, setTab] = useState(tabInAddress);
  const select = (id: Tab): void => {
    setTab(id);
    history.replaceState(null, "", `#${id}`);
  };
  const [classic, setClassic] = useRound(DIGITS);
  const [mastermind, setMastermind] = useRound(PEGS);
  const [riddle, setRiddle] = useRiddle();
  return (
    <Tabs label="Game" tabs={TABS} selected={tab} onSelect={select}>
      {tab === "classic" && <Play variant={DIGITS} round={classic} onChange={setClassic} />}
      {tab === "mastermind" && <Play variant={PEGS} round={mastermind} onChange={setMastermind} />}
      {tab === "mine" && <GuessMine riddle={riddle} onChange={setRiddle} />}
    </Tabs>
  );
}

mountPage(
  {
    title: "Bulls and Cows",
    tagline: "Crack the code, then see what perfect play would have done.",
    accent: "teal",
    library: "bulls-core",
  },
  <Games />,
);
