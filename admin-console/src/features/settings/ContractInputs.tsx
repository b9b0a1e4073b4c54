import { CONTRACT_LIMITS, guaranteeNameOf, PAYMENT_UNITS } from '@firstday/backend/contract-terms';
import { sentenceCase } from '@firstday/backend/text';
import { Typography } from '@mui/material';
import { InputRow } from '../../ui/form/inputs/InputRow';
import { OneOfInput } from '../../ui/form/inputs/OneOfInput';
import { WholeInput } from '../../ui/form/inputs/WholeInput';
import { SecondaryText } from '../../ui/SecondaryText';
import { isWholeUpTo, useTypedValues } from './useTypedValues';

const UNITS = PAYMENT_UNITS.map((id) => ({ id, name: sentenceCase(id) }));

const upTo = (max: number) => ({
  min: 1,
  max,
  validate: Object.assign(
    (typed: unknown) =>
      isWholeUpTo(max, typed) ? undefined : `Enter a whole number from 1 to ${max}`,
    { isRequired: true },
  ),
});

export const PaymentTimeInputs = () => (
  <InputRow>
    <WholeInput
      source="paymentTime.amount"
      label="Payment time"
      {...upTo(CONTRACT_LIMITS.paymentAmount)}
    />
    <OneOfInput source="paymentTime.unit" label="Counted in" choices={UNITS} />
  </InputRow>
);

export function ContractInputs() {
  const values = useTypedValues();
  return (
    <>
      <div>
        <Typography variant="h2">Payment, guarantee and validity</Typography>
        <SecondaryText>
          Your terms and your website quote these. Signed agreements and existing placements keep
          their own, and no expiry moves.
        </SecondaryText>
      </div>
      <PaymentTimeInputs />
      <InputRow>
        <WholeInput
          source="guaranteeDays"
          label="Guarantee length (business days)"
          helperText={values ? `Marketed as “${guaranteeNameOf(values.guaranteeDays)}”.` : false}
          {...upTo(CONTRACT_LIMITS.guaranteeDays)}
        />
        <WholeInput
          source="proposalValidityDays"
          label="Proposal validity (days)"
          {...upTo(CONTRACT_LIMITS.validityDays)}
        />
      </InputRow>
    </>
  );
}
