import type { ChecksDto, RightToWorkCheckDto } from '@firstday/backend/api';
import { CHECK_METHOD, WORK_RESULT, WORK_STATUS } from '@firstday/backend/checks';
import { formatCalendarDate } from '@firstday/backend/dates';
import { count } from '@firstday/backend/text';
import { Button, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/http';
import { DialogButton } from '../../ui/DialogButton';
import { DeleteIcon } from '../../ui/record/DeleteIcon';
import { SecondaryText } from '../../ui/SecondaryText';
import { StatusTag } from '../../ui/StatusTag';
import { Tag } from '../../ui/Tag';
import { Confirm } from './Confirm';
import { Line } from './Line';
import { Part, QUIET } from './Part';
import { RightToWorkDialog } from './RightToWorkDialog';

export function RightToWork({ candidateId, checks }: { candidateId: number; checks: ChecksDto }) {
  const [showsEarlier, setShowsEarlier] = useState(false);
  const [latest, ...earlier] = checks.rightToWorkChecks;
  const record = (
    <DialogButton
      {...QUIET}
      dialog={(close) => <RightToWorkDialog candidateId={candidateId} onClose={close} />}
    >
      Record a check
    </DialogButton>
  );
  return (
    <Part title="Right to work" empty={!latest && WORK_STATUS.unchecked[0]} actions={record}>
      {latest && (
        <CheckLine check={latest}>
          <StatusTag labels={WORK_STATUS} value={checks.rightToWork} />
          {checks.rightToWork === 'expiring' && <Tag>{WORK_RESULT[latest.result]}</Tag>}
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
          {...QUIET}
          aria-expanded={showsEarlier}
          sx={{ ml: -1 }}
          onClick={() => setShowsEarlier(!showsEarlier)}
        >
          {showsEarlier ? 'Hide' : 'Show'} {count(earlier.length, 'earlier check')}
        </Button>
      )}
    </Part>
  );
}

function CheckLine({ check, children }: { check: RightToWorkCheckDto; children: ReactNode }) {
  const { id, checkedByName, method, expiresOn, note } = check;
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
            <Typography variant="body2">Last day {formatCalendarDate(expiresOn)}</Typography>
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
