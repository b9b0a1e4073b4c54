/** An applicant's answers to a role's questions. */
import { FieldErrors } from '../../platform/http/errors.js';
import { answerAdvice, misses, type Question, readAnswer } from '../../shared/questions.js';
import type { Answer } from './application.entity.js';
import type { GivenAnswerDto } from './screening-answer.dto.js';

/** A blank is no answer, and nor is one to a question that has been removed since the form loaded. */
export function answersTo(questions: Question[], given: GivenAnswerDto[]): Answer[] {
  const errors: Record<string, string> = {};
  const answers = questions.flatMap((question) => {
    const { id: questionId, text, topic } = question;
    const typed = given.findLast((one) => one.questionId === questionId)?.answer;
    if (!typed) return [];
    const answer = readAnswer(question, typed);
    if (answer !== undefined)
      return { questionId, question: text, topic, answer, isMissed: misses(question, answer) };
    errors[`answers.${questionId}`] = answerAdvice(question);
    return [];
  });
  if (Object.keys(errors).length > 0) throw new FieldErrors(errors);
  return answers;
}

/** The newer answers, and the older ones to any other questions. */
export function joinAnswers(older: Answer[], newer: Answer[]): Answer[] {
  const byQuestion = new Map([...older, ...newer].map((one) => [one.questionId, one]));
  return [...byQuestion.values()];
}

export const judgedBy = (questions: Question[], answers: Answer[]): Answer[] =>
  answers.map((one) => {
    const question = questions.find(({ id }) => id === one.questionId);
    const isMissed = question !== undefined && misses(question, one.answer, one.isMissed);
    return { ...one, isMissed };
  });

/** The two columns that must agree. */
export const flagged = (answers: Answer[]) => ({
  answers,
  missesMustHave: answers.some(({ isMissed }) => isMissed),
});
