/** What a worker sends to whoever started it. */
export type JobMessage<Result, Progress> = { progress: Progress } | { result: Result } | { error: string };

/** A synchronous search, which reports its progress as it goes. */
export type Job<Input, Result, Progress> = (input: Input, report: (progress: Progress) => void) => Result;

/** In a worker: does the job and posts its progress, then its result or error. */
export function work<Input, Result, Progress>(
  job: Job<Input, Result, Progress>,
  input: Input,
  post: (message: JobMessage<Result, Progress>) => void,
): void {
  try {
    post({ result: job(input, (progress) => post({ progress })) });
  } catch (error) {
    post({ error: error instanceof Error ? error.message : String(error) });
  }
}

/** Outside the worker: a listener that hands each of its messages to the right callback. */
export function dispatch<Result, Progress>(
  resolve: (result: Result) => void,
  reject: (error: Error) => void,
  onProgress?: (progress: Progress) => void,
): (message: JobMessage<Result, Progress>) => void {
  return (message) => {
    if ("progress" in message) onProgress?.(message.progress);
    else if ("result" in message) resolve(message.result);
    else reject(new Error(message.error));
  };
}
