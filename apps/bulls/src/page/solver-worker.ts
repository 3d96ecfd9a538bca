import { answerJob } from "@labs/app-kit/page-worker";
import { QUESTIONS, type Question, type Situation } from "./questions";

answerJob(({ question, ...situation }: Situation & { question: Question }) => QUESTIONS[question](situation));
