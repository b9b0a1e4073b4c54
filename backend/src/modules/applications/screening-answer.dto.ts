import { ResponseField } from '../../platform/http/dto.js';
import { TextField } from '../../platform/http/fields.js';
import { QUESTION_LIMITS, type Topic, TOPICS } from '../../shared/questions.js';

const ID = '0b0f6a52-6c0e-4a53-9d0c-3f1f4f6f8a11';

export class GivenAnswerDto {
  @TextField(ID) questionId: string;

  @TextField('Yes', {
    long: true,
    nullable: true,
    max: QUESTION_LIMITS.answer,
    description: 'One of the question’s `choices`, a number in digits, or text.',
  })
  answer?: string | null;
}

export class ScreeningAnswerDto {
  @ResponseField(ID) questionId: string;
  @ResponseField('Do you have a current driver’s licence?', { description: 'As it was asked.' })
  question: string;
  @ResponseField('licence', {
    nullable: true,
    enum: TOPICS,
    description: 'An answer to `pay` is in dollars a year, and one to `notice` in weeks.',
  })
  topic: Topic | null;
  @ResponseField('Yes') answer: string;
  @ResponseField(false, { description: 'Whether it misses a must-have.' }) isMissed: boolean;
}
