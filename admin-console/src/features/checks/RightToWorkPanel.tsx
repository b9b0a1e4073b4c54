import type { RightToWorkCheckDto } from '@firstday/backend/api';
import { CHECK_METHOD, WORK_RESULT, WORK_STATUS } from '@firstday/backend/checks';
import { formatCalendarDate } from '@firstday/backend/dates';
import { count } from '@firstday/backend/text';
import { Button, Typography } from '@mui/material';
import { ShieldCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { LoadFailure } from '../../ui/LoadFailure';
import { DeleteIcon } from '../../ui/record/DeleteIcon';
import { Panel } from '../../ui/record/Panel';
import { SecondaryText } from '../../ui/SecondaryText';
import { StatusTag } from '../../ui/StatusTag';
import { Tag } from '../../ui/Tag';
import { Confirm } from './Confirm';
import { Line } from './Line';
import { RightToWorkDialog } from './RightToWorkDialog';
import { useChecks } from './useChecks';

export function RightToWorkPanel({ candidateId }: { candidateId: number }) {
  const { data, error, refetch } = useChecks(candidateId);
  const [showsEarlier, setShowsEarlier] = useState(false);
  const [latest, ...earlier] = data?.rightToWorkChecks ?? [];
  const record = (
    <DialogButton
      size="small"
      variant="text"
      dialog={(close) => <RightToWorkDialog candidateId={candidateId} onClose={close} />}
    >
      <ShieldCheck /> Record a check
    </DialogButton>
  );
  return (
    <Panel title="Right to work" action={record}>
      {error && <LoadFailure error={error} retry={refetch} />}
      {data && !latest && <SecondaryText>Not checked yet.</SecondaryText>}
      {data && latest && (
        <CheckLine check={latest}>
          <StatusTag labels={WORK_STATUS} value={data.rightToWork} />
        </CheckLine>
      )}
      {showsEarlier &&
        earlier.map((check) => (
          <CheckLine key={check.id} check={check}>
            <Tag>{WORK_RESULT[check.result]}</Tag>
          </CheckLine>
        ))}
      {earlier.length > 0 && (
        <Button
          size="small"
          variant="text"
          aria-expanded={showsEarlier}
          sx={{ ml: -1, mb: -1 }}
          onClick={() => setShowsEarlier(!showsEarlier)}
        >
          {showsEarlier ? 'Hide' : 'Show'} {count(earlier.length, 'earlier check')}
        </Button>
      )}
    </Panel>
  );
}

function CheckLine({ check, children }: { check: RightToWorkCheckDto; children: ReactNode }) {
  const { id, checkedByName, method, result, expiresOn, note } = check;
  const day = formatCalendarDate(check.checkedOn);
  const remove = (close: () => void) => (
    <Confirm
      title={`Delete the check of ${day}?`}
      label="Delete"
      success="Check deleted"
      call={() => api.delete('/api/admin/right-to-work-checks/{id}', { path: { id } })}
      onClose={close}
    >
      <p>
        Delete only a mistake. If their right to work has changed, record a new check, and this one
        stays as the record.
      </p>
    </Confirm>
  );
  return (
    <Line
      title={
        <>
          {children}
          {expiresOn && (
            <Typography variant="body2">
              {result === 'conditional' ? 'Conditions apply. ' : ''}Last day{' '}
              {formatCalendarDate(expiresOn)}
            </Typography>
          )}
        </>
      }
      actions={<DeleteIcon isSmall name={`the check of ${day}`} dialog={remove} />}
    >
      {note && (
        <Typography variant="body2" sx={{ whiteSpace: 'pre-wrap' }}>
          {note}
        </Typography>
      )}
      <SecondaryText>
        Checked by {checkedByName} on {day} · {CHECK_METHOD[method]}
      </SecondaryText>
    </Line>
  );
}
