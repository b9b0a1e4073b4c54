import { LIMITS } from '@firstday/backend/limits';
import { formatMoney, toCents, toDollars } from '@firstday/backend/money';
import { Box, InputAdornment } from '@mui/material';
import type { ReactNode } from 'react';
import {
  AutocompleteInput,
  BooleanInput,
  type BooleanInputProps,
  NumberInput,
  type NumberInputProps,
  ReferenceInput,
  SelectInput,
  type SelectInputProps,
  TextInput,
  type TextInputProps,
} from 'react-admin';
import { useWatch } from 'react-hook-form';
import { useBusiness, useStaff } from '../lookups';

/** Like react-admin's `required`, but spaces alone do not count. */
export const needs = (message: string) =>
  Object.assign(
    (value: string | number | null | undefined) =>
      String(value ?? '').trim() ? undefined : message,
    { isRequired: true },
  );

export const isEmail = (value?: string | null) =>
  !value || /^\s*[^\s@]+@[^\s@]+\.[^\s@]+\s*$/.test(value) ? undefined : 'Invalid email address';

export const Input = (props: TextInputProps) => <TextInput helperText={false} {...props} />;

export const LongInput = (props: TextInputProps) => <Input multiline minRows={3} {...props} />;

/** A list typed as text. The server trims each entry and drops the blank ones. */
export const ListInput = ({ separator, ...props }: TextInputProps & { separator: ',' | '\n' }) => (
  <Input
    multiline={separator === '\n'}
    format={(list?: string[]) => list?.join(separator) ?? ''}
    parse={(text: string) => text.split(separator)}
    {...props}
  />
);

export const ChoiceInput = (props: SelectInputProps) => (
  <SelectInput helperText={false} margin="none" {...props} />
);

/** For a field that always has a value, so that no blank choice is offered. */
export const OneOfInput = (props: SelectInputProps) => (
  <ChoiceInput validate={needs('Please choose one')} {...props} />
);

export const FlagInput = (props: BooleanInputProps) => (
  <BooleanInput helperText={false} {...props} />
);

export const WholeInput = (props: NumberInputProps) => (
  <NumberInput helperText={false} step={1} {...props} />
);

/** A date and time on the agency's clocks, as `toWallTime` gives it. */
export const TimeInput = ({ source, label }: { source: string; label: string }) => (
  <Input
    source={source}
    label={`${label}, agency time`}
    type="datetime-local"
    slotProps={{ inputLabel: { shrink: true }, htmlInput: { max: '2999-12-31T23:59' } }}
    validate={needs('Choose a date and time')}
  />
);

export const DayInput = (props: TextInputProps) => (
  <Input
    type="date"
    slotProps={{ inputLabel: { shrink: true }, htmlInput: { max: '2999-12-31' } }}
    validate={needs('Choose a date')}
    {...props}
  />
);

const DOLLAR_SIGN = {
  input: { startAdornment: <InputAdornment position="start">$</InputAdornment> },
};

export const DollarsInput = (props: NumberInputProps) => (
  <NumberInput helperText={false} step={50} slotProps={DOLLAR_SIGN} {...props} />
);

/** Takes `85k` and `$85,000` too. Anything else stays as typed, for the server to refuse. */
function parseSalary(text: string) {
  const plain = text.replace(/[$,\s]/g, '');
  if (/^\d+(\.\d+)?k$/i.test(plain)) return Math.round(parseFloat(plain) * 1_000);
  return /^\d+$/.test(plain) ? Number(plain) : plain || null;
}

export const SalaryInput = (props: TextInputProps) => (
  <Input parse={parseSalary} slotProps={DOLLAR_SIGN} {...props} />
);

/** A price below a proposal's minimum could never be used. */
export function isFee(cents?: number | null) {
  if (typeof cents !== 'number' || cents >= LIMITS.feeMinCents) return undefined;
  return cents > 0
    ? `The price must be at least ${formatMoney(LIMITS.feeMinCents)}`
    : 'Please enter a valid price';
}

/** Typed in dollars, held in cents. */
export const CentsInput = (props: NumberInputProps) => (
  <DollarsInput
    min={toDollars(LIMITS.feeMinCents)}
    format={(cents: unknown) => (typeof cents === 'number' ? String(toDollars(cents)) : '')}
    parse={(dollars: unknown) =>
      dollars === '' || dollars === null ? null : toCents(Number(dollars))
    }
    {...props}
  />
);

export function AssigneeInput({ source = 'assignedTo', label = 'Assigned to' }) {
  return <ChoiceInput source={source} label={label} choices={useStaff()} emptyText="Nobody" />;
}

/** The titles in Settings, and the record's own if it is no longer among them. */
export function RoleTitleInput(props: Pick<SelectInputProps, 'validate'>) {
  const current = useWatch({ name: 'roleTitle' }) as string | null | undefined;
  const titles = new Set([
    ...(useBusiness().data?.roleTitles ?? []),
    ...(current ? [current] : []),
  ]);
  return (
    <ChoiceInput
      source="roleTitle"
      label="Role title"
      choices={[...titles].map((id) => ({ id, name: id }))}
      {...props}
    />
  );
}

export function ClientInput({
  onChange,
  isOptional,
}: {
  onChange?: (id: number | '' | null) => void;
  isOptional?: boolean;
}) {
  return (
    <ReferenceInput
      source="clientCompanyId"
      reference="clients"
      sort={{ field: 'companyName', order: 'ASC' }}
    >
      <AutocompleteInput
        label="Client"
        helperText={false}
        onChange={onChange}
        validate={isOptional ? undefined : needs('Choose a client')}
      />
    </ReferenceInput>
  );
}

/** Inputs side by side where there is room. */
export function InputRow({ children }: { children: ReactNode }) {
  return (
    <Box
      sx={{
        display: 'grid',
        gap: 2,
        alignItems: 'start',
        gridAutoFlow: { sm: 'column' },
        gridAutoColumns: 'minmax(0, 1fr)',
      }}
    >
      {children}
    </Box>
  );
}
