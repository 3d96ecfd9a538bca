import { mountPage, Tabs } from "@labs/app-kit/page";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { GuessMine, type Riddle } from "./guess-mine";
import { Play } from "./play";
import { useRound } from "./round";
import { DIGITS, PEGS } from "./variants";
import "./pieces.css";
import "./board.css";
import "./coach.css";

const TABS = { classic: "Classic", mastermind: "Mastermind", mine: "Guess mine" };

// The games are kept here, so that each is still there after a visit to another tab.
function Games(): JSX.Element {
  const [tab, setTab] = useState<keyof typeof TABS>("classic");
  const [classic, setClassic] = useRound(DIGITS);
  const [mastermind, setMastermind] = useRound(PEGS);
  const [riddle, setRiddle] = useState<Riddle>({ variant: DIGITS, clues: [] });
  return (
    <Tabs label="Game" tabs={TABS} selected={tab} onSelect={setTab}>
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
