import type { BriefDraftsDto, JobRoleDto } from '@firstday/backend/api';
import { CheckboxGroupInput } from 'react-admin';
import { api } from '../../api/http';
import { ActionForm } from '../../ui/form/ActionForm';
import { ListInput } from '../../ui/form/inputs/ListInput';
import { LongInput } from '../../ui/form/inputs/LongInput';
import { GROUP_LABEL } from '../../ui/form/inputs/RadioInput';
import { requiredText } from '../../ui/form/validators';
import { Panel } from '../../ui/record/Panel';
import { Tag } from '../../ui/Tag';
import { useToast } from '../../ui/useToast';

interface Values {
  advert: string | null;
  /** The wording of those to ask. */
  asked: string[];
  criteria: string[];
}

interface DraftsPanelProps {
  role: JobRoleDto;
  drafts: BriefDraftsDto;
  version: string;
}

/** What the brief drafted. None of it is in use until it is approved here. */
export function DraftsPanel({
  role,
  drafts: { advert, questions, criteria },
  version,
}: DraftsPanelProps) {
  const toast = useToast();
  async function approve({ asked, ...values }: Values) {
    await api.post('/api/admin/job-roles/{id}/brief/approve', {
      path: { id: role.id },
      body: { ...values, version, questions: questions.filter(({ text }) => asked.includes(text)) },
    });
    toast.success(values.advert ? 'Approved, and the advert is published' : 'Approved');
  }
  return (
    <Panel title="Drafted from the brief" action={<Tag tone="warning">To approve</Tag>}>
      <ActionForm<Values>
        label={advert ? 'Approve and publish' : 'Approve'}
        busyLabel="Approving..."
        failure="Failed to approve the drafts"
        defaultValues={{ advert, criteria, asked: questions.map(({ text }) => text) }}
        submit={approve}
      >
        {advert && (
          <LongInput
            source="advert"
            label="Advert"
            minRows={6}
            helperText="The pay goes with it, and the client is not named. You can change that under Advert."
            validate={requiredText('Write the advert')}
          />
        )}
        {questions.length > 0 && (
          <CheckboxGroupInput
            source="asked"
            label="Questions for applicants"
            row={false}
            helperText={false}
            sx={{ '& .RaCheckboxGroupInput-label': GROUP_LABEL }}
            choices={questions.map(({ text, accepted }) => ({
              id: text,
              name: accepted.length > 0 ? `${text} (Must-have)` : text,
            }))}
          />
        )}
        <ListInput source="criteria" separator={'\n'} label="Scorecard, one on each line" />
      </ActionForm>
    </Panel>
  );
}
