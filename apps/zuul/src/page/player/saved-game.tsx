import { download, FileButton, readPickedText } from "@labs/app-kit/page";
import { recap, restore, save, type World } from "@labs/zuul-engine";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Player } from "./player";
import { begin, enter, type Sitting, switchTo } from "./sitting";
import { autosaveOf, shelfOf } from "./storage";

const MAX_SAVE_BYTES = 20 * 2 ** 20;

/** A world's game, kept in the browser after every line. */
export function SavedGame({ world }: { readonly world: World }): JSX.Element {
  const [autosave, shelf] = useMemo(() => [autosaveOf(world), shelfOf(world)] as const, [world]);
  const [sitting, setSitting] = useState(() => autosave.read() ?? begin(world));
  const change = (next: (now: Sitting) => Sitting): void =>
    setSitting((now) => {
      const changed = next(now);
      autosave.write(changed);
      return changed;
    });
  const run = (command: string): void => change((now) => enter(now, command, shelf));
  const importSave = async (file: File): Promise<void> => {
    const game = restore(world, await readPickedText(file, MAX_SAVE_BYTES));
    change((now) => switchTo(now, game, `Restored from ${file.name}.\n${recap(game)}`));
  };
  const { replaced } = sitting;
  const goBack = replaced && (() => change((now) => switchTo(now, replaced, recap(replaced))));
  return (
    <Player sitting={sitting} onCommand={run} onGoBack={goBack}>
      <div class="row">
        <button type="button" onClick={() => download(`${world.id}.save.json`, `${save(sitting.game)}\n`)}>
          Export save
        </button>
        <FileButton accept=".json,application/json" onFile={importSave}>
          Import save
        </FileButton>
        <button type="button" onClick={() => run("restart")}>
          Restart
        </button>
      </div>
    </Player>
  );
}
