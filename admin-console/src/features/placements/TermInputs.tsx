import type { CreatePlacementDto } from '@firstday/backend/api';
import { formatMoney } from '@firstday/backend/money';
import { useWatch } from 'react-hook-form';
import { CentsInput } from '../../ui/form/inputs/CentsInput';
import { DayInput } from '../../ui/form/inputs/DayInput';
import { isFee, requiredText } from '../../ui/form/validators';
import { useSettingsGaps } from '../../ui/lookups';
import { Notice } from '../../ui/Notice';
import { todaysDate } from '../../ui/time';
import { useCan } from '../../ui/useCan';

export type Terms = Pick<CreatePlacementDto, 'startDate' | 'feeCents'>;

/** `agreed` is null when staff must enter the fee, and undefined until that is known. */
export function TermInputs({
  agreed,
  voidedFor,
  isWaived,
}: {
  agreed?: number | null;
  voidedFor?: string;
  isWaived?: boolean;
}) {
  const startDate = useWatch({ name: 'startDate' }) as string | null;
  const gaps = useSettingsGaps();
  const canSet = useCan('edit', 'settings');
  const missing = [gaps?.lacksAbn && 'ABN', gaps?.lacksBankDetails && 'bank details']
    .filter(Boolean)
    .join(' and ');
  const isDue = Boolean(startDate) && (startDate ?? '') <= todaysDate();
  const invoice = agreed
    ? `An invoice for the signed proposal’s ${formatMoney(agreed)}`
    : 'The invoice';
  return (
    <>
      <DayInput source="startDate" label="Start date" autoFocus />
      {agreed === null && (
        <CentsInput
          source="feeCents"
          label="Fee (GST inclusive)"
          helperText="This role has no signed proposal."
          validate={[requiredText('Enter the fee'), isFee]}
        />
      )}
      {agreed === 0 ? (
        <Notice severity="info">
          This is the replacement under the guarantee, so it is not invoiced.
        </Notice>
      ) : (
        !isWaived &&
        startDate !== voidedFor && (
          <Notice severity={isDue || missing ? 'warning' : 'info'}>
            {invoice} is due to go to the client{' '}
            {isDue ? 'at once, as that day has come' : 'on that day'}.
            {missing && ` It will be held until Settings has your ${missing}.`}
            {missing && !canSet && ' Ask an admin to add what is missing.'}
          </Notice>
        )
      )}
    </>
  );
}
