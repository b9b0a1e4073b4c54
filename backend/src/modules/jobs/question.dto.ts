import { present, ResponseField } from '../../platform/http/dto.js';
import {
  ChoiceField,
  NumberField,
  ObjectListField,
  TextField,
  TextListField,
  UpdatedAtField,
} from '../../platform/http/fields.js';
import {
  type Question,
  QUESTION_KINDS,
  QUESTION_LIMITS,
  type QuestionKind,
  type Topic,
  TOPICS,
} from '../../shared/questions.js';

const ID = '0b0f6a52-6c0e-4a53-9d0c-3f1f4f6f8a11';
const TEXT = 'Do you have a current driver’s licence?';
const TOPIC = 'Which of the library’s it is. `pay` is in dollars a year, and `notice` in weeks.';
const ACCEPTED = 'Any makes a choice, or a yes or no, a must-have.';
const RANGE = 'Either end makes a number a must-have. The ends are accepted.';

const CHOICES = { optional: true, max: QUESTION_LIMITS.choices };
const BOUND = { min: 0, max: QUESTION_LIMITS.number, nullable: true, description: RANGE };

export class QuestionInputDto {
  @TextField(ID, { nullable: true, description: 'Leave it out of a new question.' }) id?:
    string | null;
  @ChoiceField(TOPICS, { nullable: true, description: TOPIC }) topic?: Topic | null;
  @ChoiceField(QUESTION_KINDS, { description: 'It cannot be changed.' }) kind: QuestionKind;
  @TextField(TEXT, { message: 'Write the question' }) text: string;
  @TextListField(['Weekdays', 'Weekends'], CHOICES) choices?: string[];
  @TextListField(['Yes'], { ...CHOICES, description: ACCEPTED }) accepted?: string[];
  @NumberField(2, BOUND) min?: number | null;
  @NumberField(4, BOUND) max?: number | null;
}

export class QuestionsDto {
  @ObjectListField(QuestionInputDto, { min: 0, max: QUESTION_LIMITS.questions })
  questions: QuestionInputDto[];

  @UpdatedAtField() updatedAt?: string;
}

/** It says nothing of what is accepted, nor of whether anything is. */
export class PublicQuestionDto {
  @ResponseField(ID) id: string;
  @ResponseField('licence', { nullable: true, enum: TOPICS, description: TOPIC })
  topic: Topic | null;
  @ResponseField('yes_no', { enum: QUESTION_KINDS }) kind: QuestionKind;
  @ResponseField(TEXT) text: string;
  @ResponseField(['Yes', 'No']) choices: string[];
}

export class QuestionDto extends PublicQuestionDto {
  @ResponseField(['Yes'], { description: ACCEPTED }) accepted: string[];
  @ResponseField(2, { nullable: true, description: RANGE }) min: number | null;
  @ResponseField(4, { nullable: true, description: RANGE }) max: number | null;
}

export const toPublicQuestionDto = (question: Question) => present(PublicQuestionDto, question);
