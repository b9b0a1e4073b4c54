import { randomUUID } from 'node:crypto';
import { FieldErrors } from '../../platform/http/errors.js';
import { LIBRARY, type Question, YES_NO } from '../../shared/questions.js';
import type { QuestionInputDto } from './question.dto.js';

type Fault = [field: keyof Question, problem: string];

function faultOf(question: Question, before: Question[], saved?: Question): Fault | undefined {
  const { id, topic, kind, text, choices, accepted, min, max } = question;
  if (before.some((one) => one.id === id)) return ['id', 'A question is in the list twice'];
  if (before.some((one) => one.text === text || (topic && one.topic === topic)))
    return ['text', 'The role already asks this question'];
  if (saved && (saved.kind !== kind || saved.topic !== topic))
    return ['kind', 'A question keeps its kind and topic. Remove it and add another'];
  if (topic && LIBRARY[topic].kind !== kind)
    return ['kind', `A question about ${topic} must be of the kind ${LIBRARY[topic].kind}`];
  if (kind === 'choice' && choices.length < 2) return ['choices', 'Give at least two choices'];
  if (new Set(choices.map((choice) => choice.toLowerCase())).size < choices.length)
    return ['choices', 'Two of the choices are the same'];
  if (accepted.some((answer) => !choices.includes(answer)))
    return ['accepted', 'An accepted answer must be one of the question’s choices'];
  if (kind !== 'number' && (min ?? max) !== null) return ['min', 'Only a number has a range'];
  if ((min ?? 0) > (max ?? Infinity)) return ['max', 'The highest must not be below the lowest'];
  return undefined;
}

/** The list to store. A question keeps its id, which is how its answers find it. */
export function questionsFrom(inputs: QuestionInputDto[], saved: Question[]): Question[] {
  const questions: Question[] = [];
  for (const [at, input] of inputs.entries()) {
    const { kind, text, choices = [], accepted = [], min = null, max = null } = input;
    const earlier = saved.find(({ id }) => id === input.id);
    const question = {
      id: earlier?.id ?? randomUUID(),
      topic: input.topic ?? earlier?.topic ?? null,
      kind,
      text,
      choices: kind === 'yes_no' ? YES_NO : kind === 'choice' ? choices : [],
      accepted,
      min,
      max,
    };
    const fault = faultOf(question, questions, earlier);
    if (fault) throw new FieldErrors({ [`questions.${at}.${fault[0]}`]: fault[1] });
    questions.push(question);
  }
  return questions;
}
