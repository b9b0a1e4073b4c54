import type { BriefDraftsDto, JobRoleDto, StaffBriefDto } from '@firstday/backend/api';
import { Box } from '@mui/material';
import { useState } from 'react';
import { CheckboxGroupInput } from 'react-admin';
import { api } from '../../api/http';
import { ActionForm } from '../../ui/form/ActionForm';
import { EditWatch } from '../../ui/form/EditWatch';
import { ListInput } from '../../ui/form/inputs/ListInput';
import { LongInput } from '../../ui/form/inputs/LongInput';
import { GROUP_LABEL } from '../../ui/form/inputs/RadioInput';
import { UnsavedGuard } from '../../ui/form/UnsavedGuard';
import { requiredText } from '../../ui/form/validators';
import { Notice } from '../../ui/Notice';
import { Panel } from '../../ui/record/Panel';
import { Tag } from '../../ui/Tag';
import { useToast } from '../../ui/useToast';

interface Values {
  advert: string | null;
  /** The wording of those to ask. */
  asked: string[];
  criteria: string[];
}

/** The drafts on screen. Edited ones stay when a colleague approves them, or writes the advert. */
function useDrafts({ drafts, approvedAt }: StaffBriefDto) {
  const [hasEdits, setHasEdits] = useState(false);
  const [shown, setShown] = useState<BriefDraftsDto | null>(drafts);
  const isTaken = approvedAt !== null || Boolean(drafts && shown?.advert && !drafts.advert);
  const isOvertaken = hasEdits && isTaken;
  if (!isOvertaken && shown !== drafts) setShown(drafts);
  return { shown, isOvertaken, setHasEdits };
}

/** What the brief drafted. None of it is in use until it is approved here. */
export function DraftsPanel({ role, brief }: { role: JobRoleDto; brief: StaffBriefDto }) {
  const toast = useToast();
  const { shown, isOvertaken, setHasEdits } = useDrafts(brief);
  const [round, setRound] = useState(0);
  if (!shown) return null;
  const { advert, criteria } = shown;
  const questions = brief.approvedAt ? [] : shown.questions;

  async function approve({ asked, ...values }: Values) {
    await api.post('/api/admin/job-roles/{id}/brief/approve', {
      path: { id: role.id },
      body: {
        ...values,
        version: brief.version,
        isReplacing: isOvertaken,
        questions: questions.filter(({ text }) => asked.includes(text)),
      },
    });
    setHasEdits(false);
    toast.success(values.advert ? 'Approved, and the advert is published' : 'Approved');
  }
  function discard() {
    setHasEdits(false);
    setRound(round + 1);
  }
  return (
    <Panel
      title="Drafted from the brief"
      action={<Tag tone="warning">{isOvertaken ? 'Not saved' : 'To approve'}</Tag>}
    >
      <ActionForm<Values>
        key={round}
        label={isOvertaken ? 'Use mine' : advert ? 'Approve and publish' : 'Approve'}
        busyLabel="Approving..."
        failure="Failed to approve the drafts"
        defaultValues={{ advert, criteria, asked: shown.questions.map(({ text }) => text) }}
        submit={approve}
        cancelLabel="Keep theirs"
        onCancel={isOvertaken ? discard : undefined}
      >
        <EditWatch onChange={setHasEdits} />
        <UnsavedGuard />
        {isOvertaken && (
          <Notice severity="warning">
            A colleague {brief.approvedAt ? 'approved these drafts' : 'wrote the advert'} while you
            were editing, so your changes below are not in use.
            {advert && (
              <>
                {' '}
                The advert now reads:
                <Box sx={{ mt: 1, whiteSpace: 'pre-wrap' }}>{role.advert}</Box>
              </>
            )}
          </Notice>
        )}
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
