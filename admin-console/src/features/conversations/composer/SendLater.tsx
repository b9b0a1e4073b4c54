import { addDays, isWeekend } from '@firstday/backend/dates';
import { Button } from '@mui/material';
import { useFormContext } from 'react-hook-form';
import { TimeInput } from '../../../ui/form/inputs/TimeInput';
import { useBusiness } from '../../../ui/lookups';
import { Row } from '../../../ui/Row';
import { todaysDate } from '../../../ui/time';

function nextDay(isWanted: (date: string) => boolean, after = todaysDate()): string {
  const date = addDays(after, 1);
  return isWanted(date) ? date : nextDay(isWanted, date);
}

export const nextMorning = (opensAt = '09:00') =>
  `${nextDay((date) => !isWeekend(date))}T${opensAt}`;

/** Under a long message, the time would be scheduled unseen. */
function reveal(element: HTMLElement | null) {
  element?.scrollIntoView({ block: 'center' });
}

export function SendLater() {
  const { setValue } = useFormContext();
  const opensAt = useBusiness().data?.opensAt ?? '09:00';
  const tomorrow = addDays(todaysDate(), 1);
  const shortcuts = {
    'Tomorrow morning': `${tomorrow}T${opensAt}`,
    'Tomorrow afternoon': `${tomorrow}T13:00`,
    'Monday morning': `${nextDay((date) => new Date(date).getUTCDay() === 1)}T${opensAt}`,
  };
  return (
    <div ref={reveal}>
      <TimeInput source="sendAt" label="Send at" />
      <Row sx={{ gap: 0.5, mt: 1 }}>
        {Object.entries(shortcuts).map(([label, time]) => (
          <Button
            key={label}
            size="small"
            onClick={() => setValue('sendAt', time, { shouldValidate: true })}
          >
            {label}
          </Button>
        ))}
      </Row>
    </div>
  );
}
