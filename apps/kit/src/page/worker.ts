import { dispatch } from "../job";

interface JobOptions<Progress> {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/** Gives a new worker its one job, and ends the worker when that is done or aborted. */
export function runJob<Result, Progress = never>(
  worker: Worker,
  input: unknown,
  { signal, onProgress }: JobOptions<Progress> = {},
): Promise<Result> {
  return new Promise<Result>((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener("abort", () => reject(signal.reason), { once: true });
    const receive = dispatch(resolve, reject, onProgress);
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = ({ message }) => reject(new Error(message || "The search could not be started."));
    worker.postMessage(input);
  }).finally(() => worker.terminate());
}
