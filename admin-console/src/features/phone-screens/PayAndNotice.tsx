import type { KnownValueDto } from '@firstday/backend/api';
import { formatSalary } from '@firstday/backend/money';
import { salaryIn } from '@firstday/backend/phone-screens';
import { Box } from '@mui/material';
import { type FocusEvent, useRef } from 'react';
import { api } from '../../api/http';
import { useAction } from '../../ui/useAction';
import { ScreenField } from './ScreenField';
import type { Editing, Field } from './useScreen';

/** Where the value came from, and what the candidate's record makes of it. */
function hintFor({ field, onRecord, applied }: KnownValueDto, { value }: Field) {
  const inWords = (said: string) => {
    const salary = field === 'notice' ? undefined : salaryIn(said);
    return salary ? formatSalary(salary) : said.trim();
  };
  const said = inWords(value);
  const isUnread = field !== 'notice' && said !== '' && !salaryIn(value);
  return [
    isUnread && 'Only a yearly figure, such as 85k, goes on their record.',
    onRecord && (said === onRecord ? 'On their record.' : `Their record has ${onRecord}.`),
    applied && said !== inWords(applied) && `They applied with ${inWords(applied)}.`,
    applied && said === inWords(applied) && !onRecord && 'From their application.',
  ]
    .filter(Boolean)
    .join(' ');
}

const PLACEHOLDERS: Record<string, string> = {
  currentPay: 'Such as 75k',
  expectedPay: 'Such as 85k',
  notice: 'Such as 4 weeks',
};

/** These go to the candidate's record together, once the focus has left all three. */
export function PayAndNotice({ editing }: { editing: Editing }) {
  const { screen, editor } = editing;
  const isChanged = useRef(false);
  const copy = useAction(
    async () => {
      isChanged.current = false;
      await editor.flush();
      const path = { id: screen.applicationId };
      await api.post('/api/admin/applications/{id}/phone-screen/copy-to-candidate', { path });
    },
    { failure: 'Pay and notice will reach their record when you finish' },
  );
  function onBlur({ currentTarget, relatedTarget }: FocusEvent) {
    // Changing windows may leave a figure half typed.
    if (isChanged.current && document.hasFocus() && !currentTarget.contains(relatedTarget))
      copy.mutate();
  }
  return (
    <Box
      onChange={() => (isChanged.current = true)}
      onBlur={onBlur}
      sx={{
        display: 'grid',
        gridTemplateColumns: 'repeat(auto-fit, minmax(max(150px, 40%), 1fr))',
        gap: 1.5,
        '> :last-child, > :has([role=status])': { gridColumn: '1 / -1' },
      }}
    >
      {screen.known.map((known) => (
        <ScreenField
          key={known.field}
          editing={editing}
          field={known.field}
          placeholder={PLACEHOLDERS[known.field]}
          hint={(field) =>
            known.field === 'expectedPay' && screen.isShared
              ? `${hintFor(known, field)} It counts in the score that a client sees.`
              : hintFor(known, field)
          }
        />
      ))}
    </Box>
  );
}
