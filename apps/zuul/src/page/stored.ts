/** The version of all that the page keeps in the browser. */
export const FORMAT = 1;

/** Opens a stored value, and throws with the cause unless it is of our format and passes the test. */
export function openStored<T>(text: string, isWhole: (value: T) => boolean): T {
  let value: T & { format?: number };
  try {
    value = JSON.parse(text);
    if (value.format === FORMAT && isWhole(value)) return value;
  } catch (cause) {
    throw new Error("It is damaged.", { cause });
  }
  throw new Error(
    Number(value.format) > FORMAT ? "It is from a newer version of this page." : "It is damaged.",
  );
}
