import { formatSalary, readDollars } from '@firstday/backend/money';
import type { ReactNode } from 'react';
import { FormProvider, type UseFormReturn } from 'react-hook-form';
import { ApiError } from '../api';
import { Notice } from '../ui/Notice';
import { useCall } from '../ui/useCall';
import type { Answers } from './useSiteForm';

interface ActionFormProps {
  form: UseFormReturn<Answers>;
  label: string;
  onSubmit: (answers: Answers) => Promise<unknown>;
  className?: string;
  /** Under the button. */
  after?: ReactNode;
  children: ReactNode;
}

/** A form behind a link or a sign-in. A refusal shows beside its field, and all that was typed stays. */
export function ActionForm({
  form,
  label,
  onSubmit,
  className = '',
  after,
  children,
}: ActionFormProps) {
  const { run, isBusy, error } = useCall();
  const fieldsAtFault = ({ errors }: ApiError) =>
    Object.entries(errors)
      .map(([path, message]) => ({ name: path.replace(/^.*\./, ''), message }))
      .filter(({ name }) => name in form.getValues());
  function showBesideFields(refusal: ApiError) {
    for (const [at, { name, message }] of fieldsAtFault(refusal).entries())
      form.setError(name, { message }, { shouldFocus: at === 0 });
  }
  return (
    <FormProvider {...form}>
      <form
        className={`form ${className}`}
        noValidate
        onSubmit={(event) =>
          void form.handleSubmit((answers) => run(() => onSubmit(answers), showBesideFields))(event)
        }
      >
        {children}
        {error && fieldsAtFault(error).length === 0 && <Notice isProblem>{error.message}</Notice>}
        <button type="submit" className="button button-main" aria-disabled={isBusy}>
          {isBusy ? 'Sending...' : label}
        </button>
        {after}
      </form>
    </FormProvider>
  );
}

export const textOf = (answer: string | boolean | undefined): string => String(answer ?? '').trim();

/** Whole dollars, null for a blank, or a refusal of the field. */
export function salaryOf(answers: Answers, name: string): number | null {
  const typed = textOf(answers[name]);
  if (!typed) return null;
  const dollars = readDollars(typed) ?? 0;
  const message = 'Please give a yearly amount, such as $80,000 or 80k';
  if (dollars < 1_000) throw new ApiError(message, 400, { [name]: message });
  return Math.round(dollars);
}

export const typedSalary = (dollars: number | null | undefined): string =>
  dollars ? formatSalary(dollars) : '';
