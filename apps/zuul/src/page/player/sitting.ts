import { type Game, play, recap, startGame, type World } from "@labs/zuul-engine";

/** A command and its reply. Words of the page's own have no command. */
export interface Entry {
  readonly command: string | null;
  readonly text: string;
}

/** A game with what has been said in it. */
export interface Sitting {
  readonly game: Game;
  readonly log: readonly Entry[];
  /** The game that the last entry put aside, by restarting or restoring. */
  readonly replaced?: Game;
}

/** Where `save NAME` and `restore NAME` keep games. */
export interface Shelf {
  /** Says whether the game is kept. */
  put(name: string, game: Game): boolean;
  get(name: string): Game | undefined;
}

export function begin(world: World, seed?: number): Sitting {
  const { game, text } = startGame(world, { seed });
  return { game, log: [{ command: null, text }] };
}

/** Goes on with another game, and keeps the one put aside within reach. */
export function switchTo(sitting: Sitting, game: Game, text: string, command: string | null = null): Sitting {
  return { game, log: [...sitting.log, { command, text }], replaced: sitting.game };
}

/** Plays a line, and carries out what it asks of the host. */
export function enter(sitting: Sitting, command: string, shelf: Shelf, seed?: number): Sitting {
  const { game, text, events } = play(sitting.game, command);
  const { what, text: name = "" } = events.find(({ type }) => type === "request") ?? {};
  const reply = (more?: string): string => [text, more].filter(Boolean).join("\n");
  const answer = (more?: string): Sitting => ({
    game,
    log: [...sitting.log, { command, text: reply(more) }],
  });
  if (what === "save")
    return answer(shelf.put(name, game) ? "Saved." : "It could not be saved here. Export a save instead.");
  if (what === "restart") {
    const fresh = startGame(game.world, { seed });
    return switchTo(sitting, fresh.game, reply(fresh.text), command);
  }
  if (what !== "restore") return answer();
  const saved = shelf.get(name);
  if (!saved) return answer(name ? `There is no save called "${name}".` : "Nothing has been saved yet.");
  return switchTo(sitting, saved, reply(`Restored.\n${recap(saved)}`), command);
}
