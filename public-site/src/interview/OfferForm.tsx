import type { MakeOfferDto } from '@firstday/backend/api';
import { useForm } from 'react-hook-form';
import { ActionForm, salaryOf, textOf, typedSalary } from '../forms/ActionForm';
import { MessageField } from '../forms/fields/MessageField';
import { TextField } from '../forms/fields/TextField';
import type { Answers } from '../forms/useSiteForm';

interface OfferFormProps {
  name: string;
  /** The last offer, or else what the brief says. */
  start: { salary?: number | null; startDate?: string | null; terms?: string | null };
  onOffer: (offer: MakeOfferDto) => Promise<unknown>;
}

export function OfferForm({ name, start, onOffer }: OfferFormProps) {
  const form = useForm<Answers>({
    defaultValues: {
      salary: typedSalary(start.salary),
      startDate: start.startDate ?? '',
      terms: start.terms ?? '',
    },
  });
  const send = async (answers: Answers) =>
    onOffer({
      salary: salaryOf(answers, 'salary') ?? 0,
      startDate: textOf(answers.startDate),
      terms: textOf(answers.terms),
    });
  return (
    <ActionForm form={form} label="Send the offer" onSubmit={send}>
      <div className="field-pair">
        <TextField
          name="salary"
          label="Base salary a year"
          placeholder="$80,000"
          required="Please give the salary"
        />
        <TextField
          name="startDate"
          type="date"
          label="First day"
          required="Please choose their first day"
        />
      </div>
      <MessageField name="terms" label="Anything else" placeholder="Super, commission, a car" />
      <p className="fine-print">
        {name} reads exactly this, and can accept it online. If they do, our fee falls due on their
        first day.
      </p>
    </ActionForm>
  );
}
