import type { GiveVerdictDto } from '@firstday/backend/api';
import { REJECTION, REJECTIONS } from '@firstday/backend/shortlists';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { ApiError } from '../api';
import { ActionForm, textOf } from '../forms/ActionForm';
import { MessageField } from '../forms/fields/MessageField';
import type { Answers } from '../forms/useSiteForm';
import './interview.css';

interface RejectionFormProps {
  label: string;
  onReject: (why: Pick<GiveVerdictDto, 'reason' | 'comment'>) => Promise<unknown>;
  after?: ReactNode;
}

export function RejectionForm({ label, onReject, after }: RejectionFormProps) {
  const form = useForm<Answers>();
  async function send({ reason, comment }: Answers) {
    const chosen = REJECTIONS.find((one) => one === reason);
    if (!chosen) throw new ApiError('Choose a reason first. It helps us find you someone better.');
    await onReject({ reason: chosen, comment: textOf(comment) });
  }
  return (
    <ActionForm form={form} label={label} onSubmit={send} after={after}>
      <fieldset className="reasons">
        <legend>What was the main reason?</legend>
        {REJECTIONS.map((reason) => (
          <label key={reason} className="checkbox">
            <input type="radio" value={reason} {...form.register('reason')} />
            <span>{REJECTION[reason]}</span>
          </label>
        ))}
      </fieldset>
      <MessageField
        name="comment"
        label="Anything else"
        placeholder="The candidate won’t see this."
      />
    </ActionForm>
  );
}
