import { createSlot, type Slot } from "@labs/app-kit/page";
import { COURSES } from "../arena/courses";
import { type Draft, LANGUAGES } from "./examples";

/** Characters of a message that can be edited and kept. A text box grows sluggish beyond that. */
export const LONGEST_DRAFT = 100_000;

/** The message as it was left, for the next visit. */
export const draftSlot: Slot<Draft> = createSlot<Draft>({
  key: "secret-commands:draft",
  what: "message",
  encode: (draft) => JSON.stringify({ format: 1, ...draft }),
  decode(json): Draft {
    const { format, text, course, language } = JSON.parse(json);
    if (format > 1) throw new Error("It comes from a newer version of this page.");
    const whole =
      format === 1 &&
      typeof text === "string" &&
      Object.hasOwn(COURSES, course) &&
      Object.hasOwn(LANGUAGES, language);
    if (!whole) throw new Error("It is damaged.");
    return { text, course, language };
  },
});
