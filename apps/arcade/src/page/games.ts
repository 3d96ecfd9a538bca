/** A page of the arcade, and the library behind it. */
export interface Game {
  /** The app's folder, which is also the page's address. */
  readonly app: string;
  readonly title: string;
  readonly invitation: string;
  readonly accent: string;
  readonly library: string;
  readonly promise: string;
}

export const GAMES: readonly Game[] = [
  {
    app: "bulls",
    title: "Bulls and Cows",
    invitation:
      "Crack the code, then see how good each guess was. Or think of one, and try to outlast the solver.",
    accent: "teal",
    library: "bulls-core",
    promise: "Any rules, and a solver that plays the proven optimum.",
  },
  {
    app: "pumpkins",
    title: "Shrinking Pumpkins",
    invitation:
      "Keep the pumpkin from vanishing. When you fail, wind time back and try again. Snake and paint too.",
    accent: "orange",
    library: "world-state",
    promise: "Racket’s big-bang and image algebra, with time travel.",
  },
  {
    app: "secret-commands",
    title: "SecretCommands",
    invitation:
      "Hide orders in an innocent text. A robot reads it aloud and obeys, in its arena or on your floor.",
    accent: "blue",
    library: "robot",
    promise: "From text to speech and moves, and it always stops.",
  },
  {
    app: "zuul",
    title: "World of Zuul",
    invitation:
      "Type your way around a campus with a mind of its own. Then write a world, and prove it can be won.",
    accent: "violet",
    library: "zuul-engine",
    promise: "Text adventures in YAML, with a first-class parser.",
  },
];
