import { ENGLISH, type Vocabulary } from "@labs/robot";
import { SAMPLE } from "../../sample";
import type { COURSES } from "../arena/courses";

const SPANISH: Vocabulary = {
  language: "es",
  stripLeading: "¡¿",
  moves: { adelante: "forward", atrás: "backward", izquierda: "left", derecha: "right" },
  numbers: { uno: 1, dos: 2, tres: 3, cuatro: 4, cinco: 5, seis: 6, siete: 7, ocho: 8, nueve: 9 },
};

/** The vocabularies on offer. */
export const LANGUAGES = {
  en: { name: "English", vocabulary: ENGLISH },
  es: { name: "Español", vocabulary: SPANISH },
} as const;

/** A message, and how it is to be read and driven. */
export interface Draft {
  readonly text: string;
  readonly course: keyof typeof COURSES;
  readonly language: keyof typeof LANGUAGES;
}

/** Messages to start from, by their titles. */
export const EXAMPLES = {
  Speech: { text: SAMPLE, course: "open", language: "en" },
  Postcard: {
    text: "Dear Gran, we have seven days to look forward to. Two friends left on Monday, so four of us pressed forward. Two more left today! Seven hills to go: forward we march.",
    course: "bend",
    language: "en",
  },
  "Bad driver": {
    text: "Nine times I told him: forward is a wall. Three steps backward, one look left, and then nine miles forward. Two apologies later he went backward.",
    course: "open",
    language: "en",
  },
  "En español": {
    text: "¡Cuatro pasos adelante! Dos a la derecha, ¡adelante! ¿Derecha? Cuatro más adelante, y uno atrás.",
    course: "slalom",
    language: "es",
  },
} as const satisfies Record<string, Draft>;
