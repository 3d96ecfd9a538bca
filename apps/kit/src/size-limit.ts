/** The error for a file over a limit, which is in bytes. */
export function tooLarge(name: string, limit: number): Error {
  const megabytes = limit % 2 ** 20 === 0 ? limit / 2 ** 20 : limit / 1e6;
  return new Error(`${name} is larger than the limit of ${megabytes} MB.`);
}
