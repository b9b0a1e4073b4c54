import type { JobRoleDto, QuestionDto, QuestionInputDto } from '@firstday/backend/api';
import { isMustHave, QUESTION_KINDS, YES_NO } from '@firstday/backend/questions';
import { CheckboxGroupInput, HttpError } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { fieldErrorsOf, messageOf } from '../../api/http';
import { FormDialog } from '../../ui/form/FormDialog';
import { FlagInput } from '../../ui/form/inputs/FlagInput';
import { Input } from '../../ui/form/inputs/Input';
import { InputRow } from '../../ui/form/inputs/InputRow';
import { ListInput } from '../../ui/form/inputs/ListInput';
import { OneOfInput } from '../../ui/form/inputs/OneOfInput';
import { SalaryInput } from '../../ui/form/inputs/SalaryInput';
import { WholeInput } from '../../ui/form/inputs/WholeInput';
import { requiredText } from '../../ui/form/validators';
import { useLatest } from '../../ui/record/useLatest';
import { useToast } from '../../ui/useToast';
import { KIND_NAMES, saveQuestions } from './save-questions';

type Values = QuestionInputDto & { isMustHave: boolean };

const KINDS = QUESTION_KINDS.map((id) => ({ id, name: KIND_NAMES[id] }));
const BLANK = { kind: 'yes_no', text: '', choices: [], accepted: [], min: null, max: null };
const UNITS: Partial<Record<string, string>> = {
  pay: 'Applicants answer in dollars a year.',
  notice: 'Applicants answer in weeks.',
};

function choicesOf({ kind, choices }: Partial<Values>): string[] {
  if (kind !== 'choice') return kind === 'yes_no' ? YES_NO : [];
  const tidied = choices?.map((choice) => choice.replace(/\s+/g, ' ').trim());
  return [...new Set(tidied)].filter(Boolean);
}

/** Without whatever was typed for another kind, or before the must-have was switched off. */
function questionOf(values: Values): QuestionInputDto {
  const { id, topic, kind, text, accepted, min, max } = values;
  const choices = choicesOf(values);
  const wanted =
    kind === 'number'
      ? { min, max }
      : { accepted: choices.filter((one) => accepted?.includes(one)) };
  return { id, topic, kind, text, choices, ...(values.isMustHave && wanted) };
}

const acceptsOne = (_: unknown, values: Values) =>
  questionOf(values).accepted?.length ? undefined : 'Tick each answer that you accept';
const hasAnEnd = (_: unknown, { min, max }: Values) =>
  (min ?? max ?? null) === null ? 'Give a lowest, a highest or both' : undefined;

/** The server names a field by its question's place in the list. */
function withOwnFields(error: unknown) {
  const found = Object.entries(fieldErrorsOf(error) ?? {});
  if (found.length === 0) return error;
  const errors = Object.fromEntries(
    found.map(([field, problem]) => [field.replace(/^questions\.\d+\./, ''), problem]),
  );
  return new HttpError(messageOf(error), (error as HttpError).status, { errors });
}

interface QuestionDialogProps {
  role: JobRoleDto;
  question?: QuestionDto;
  onClose: () => void;
}

export function QuestionDialog({ role: shown, question, onClose }: QuestionDialogProps) {
  const toast = useToast();
  const role = useLatest('roles', shown);
  async function save(values: Values) {
    const questions: QuestionInputDto[] = role.questions;
    const at = questions.findIndex(({ id }) => id === question?.id);
    const list =
      at < 0 ? [...questions, questionOf(values)] : questions.with(at, questionOf(values));
    await saveQuestions(role, list).catch((error: unknown) => {
      throw withOwnFields(error);
    });
    toast.success(question ? 'Question saved' : 'Question added');
    onClose();
  }
  return (
    <FormDialog<Values>
      isRoomy
      title={question ? 'Edit the question' : 'Write a question'}
      intro={
        question
          ? 'Answers already given are kept, and a new must-have flags them afresh. To ask something else, write a new question.'
          : 'Ask only what the work needs: never age, sex, family, health, race, religion or nationality.'
      }
      label={question ? 'Save question' : 'Add question'}
      failure="Failed to save the question"
      defaultValues={{
        ...(question ?? (BLANK as QuestionInputDto)),
        isMustHave: question ? isMustHave(question) : false,
      }}
      submit={save}
      onClose={onClose}
    >
      <Input
        source="text"
        label="Question"
        autoFocus
        helperText={UNITS[question?.topic ?? ''] ?? false}
        validate={requiredText('Write the question')}
      />
      {!question && <OneOfInput source="kind" label="Kind of answer" choices={KINDS} />}
      <AnswerInputs />
    </FormDialog>
  );
}

function AnswerInputs() {
  const values = useWatch<Values>();
  const { kind, topic } = values;
  if (kind === 'text') return null;
  const End = topic === 'pay' ? SalaryInput : WholeInput;
  const choices = choicesOf(values).map((id) => ({ id, name: id }));
  return (
    <>
      {kind === 'choice' && (
        <ListInput
          source="choices"
          label="Choices"
          separator={'\n'}
          minRows={3}
          helperText="One on each line."
        />
      )}
      <FlagInput
        source="isMustHave"
        label="Must-have"
        helperText="An answer that you do not accept flags the applicant."
      />
      {values.isMustHave && kind === 'number' && (
        <InputRow>
          <End source="min" label="Lowest accepted" />
          <End source="max" label="Highest accepted" validate={hasAnEnd} />
        </InputRow>
      )}
      {values.isMustHave && kind !== 'number' && (
        <CheckboxGroupInput
          source="accepted"
          label="Accepted answers"
          choices={choices}
          translateChoice={false}
          helperText={false}
          validate={acceptsOne}
          sx={{
            '&& legend': {
              transform: 'none',
              fontSize: 13,
              fontWeight: 600,
              color: 'text.primary',
            },
          }}
        />
      )}
    </>
  );
}
