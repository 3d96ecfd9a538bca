import { FileButton } from "@labs/app-kit/page";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { messageAt, messageInFile } from "./loading";

interface SourcesProps {
  readonly locked: boolean;
  readonly onText: (text: string) => void;
}

/** Takes a message from a web address or a file. */
export function Sources({ locked, onText }: SourcesProps): JSX.Element {
  const [download, setDownload] = useState<AbortController>();
  const [problem, setProblem] = useState("");
  useLayoutEffect(() => {
    if (locked) download?.abort(new Error("The download was given up when the robot set off."));
  }, [locked]);
  const take = (text: string): void => {
    setProblem("");
    onText(text);
  };
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (download) return;
    const url = String(new FormData(event.currentTarget as HTMLFormElement).get("url")).trim();
    const controller = new AbortController();
    setDownload(controller);
    messageAt(url, controller.signal)
      .then(take, (error: Error) => setProblem(error.message))
      .finally(() => setDownload(undefined));
  };
  return (
    <form onSubmit={submit}>
      <fieldset class="row sources" disabled={locked} aria-label="Other sources">
        <input
          name="url"
          inputMode="url"
          autocapitalize="off"
          aria-label="Web address"
          placeholder="Web address"
          required
        />
        <button type="submit">{download ? "Fetching…" : "Fetch"}</button>
        <FileButton onFile={async (file) => take(await messageInFile(file))}>Open a file</FileButton>
      </fieldset>
      <p class="problem" role="alert">
        {problem}
      </p>
    </form>
  );
}
