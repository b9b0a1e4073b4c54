import type { PublicQuestionDto } from '@firstday/backend/api';
import { answerAdvice, QUESTION_LIMITS, readAnswer } from '@firstday/backend/questions';
import { useId } from 'react';
import { useFormContext } from 'react-hook-form';
import { SelectField } from '../forms/fields/SelectField';
import { useField } from '../forms/fields/useField';
import type { Answers } from '../forms/useSiteForm';

export const QUESTION_FIELD = 'question-';

/** More than this many choices would crowd a phone, so they go in a menu. */
const MOST_BUTTONS = 4;

const HINTS: Partial<Record<string, string>> = {
  pay: 'Dollars a year, such as 75,000',
  notice: 'Weeks, or 0 for none',
};

interface Props {
  question: PublicQuestionDto;
}

/** Every question of a kind looks the same, so that none gives itself away as a must-have. */
export function QuestionField({ question }: Props) {
  const { id, kind, text, choices } = question;
  if (kind === 'text') return <Words question={question} />;
  if (kind === 'number') return <Figure question={question} />;
  if (choices.length <= MOST_BUTTONS) return <Buttons question={question} />;
  return (
    <SelectField
      name={QUESTION_FIELD + id}
      label={text}
      prompt="Select"
      options={choices.map((choice) => [choice, choice])}
      required="Please choose one"
    />
  );
}

function Words({ question: { id, text } }: Props) {
  const field = { name: QUESTION_FIELD + id, label: text };
  const { control, frame } = useField(field, QUESTION_LIMITS.answer);
  return frame(<textarea rows={2} {...control} />);
}

function Figure({ question }: Props) {
  const { id, text, topic } = question;
  const field = { name: QUESTION_FIELD + id, label: text, required: answerAdvice(question) };
  const test = (typed: string) => readAnswer(question, typed) !== undefined;
  const { control, frame } = useField(field, QUESTION_LIMITS.answer, { test });
  return frame(
    <input
      type="text"
      inputMode="decimal"
      autoComplete="off"
      placeholder={HINTS[topic ?? '']}
      {...control}
    />,
  );
}

function Buttons({ question }: Props) {
  const id = useId();
  const name = QUESTION_FIELD + question.id;
  const { register, trigger, getFieldState, formState } = useFormContext<Answers>();
  const error = getFieldState(name, formState).error?.message;
  const radio = register(name, {
    // A draft may hold a choice that is no longer offered.
    validate: (value) => question.choices.includes(String(value)) || 'Please choose one',
    onChange: () => void trigger(name),
  });
  return (
    <div
      className="question"
      role="radiogroup"
      aria-required
      aria-invalid={Boolean(error)}
      aria-labelledby={id}
      aria-describedby={error && `${id}-error`}
    >
      <p id={id} className="question-text">
        {question.text}
      </p>
      <div className="question-choices">
        {question.choices.map((choice) => (
          <label key={choice}>
            <input type="radio" value={choice} {...radio} /> {choice}
          </label>
        ))}
      </div>
      {error && (
        <p className="field-error" id={`${id}-error`} role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
