import { TextField } from '../../platform/http/fields.js';
import { QUESTION_LIMITS } from '../../shared/questions.js';

export class GivenAnswerDto {
  @TextField('0b0f6a52-6c0e-4a53-9d0c-3f1f4f6f8a11') questionId: string;

  @TextField('Yes', {
    long: true,
    nullable: true,
    max: QUESTION_LIMITS.answer,
    description: 'One of the question’s `choices`, a number in digits, or text.',
  })
  answer?: string | null;
}
