import type { LeadDto } from '@firstday/backend/api';
import { useFormContext } from 'react-hook-form';
import { OneOfInput } from '../../ui/form/inputs/OneOfInput';

/** Asks who a call is with, where people share the lead's address, and offers that person's phone. */
export function CallerInput({ lead }: { lead: LeadDto }) {
  const { getValues, setValue } = useFormContext();
  if (lead.otherWriters.length === 0) return null;
  const people = [lead, ...lead.otherWriters];
  return (
    <OneOfInput
      source="fullName"
      label="With"
      choices={people.map(({ fullName }) => ({ id: fullName, name: fullName }))}
      onChange={({ target }: { target?: { value: unknown } }) => {
        const isTyped = people.every(({ phone }) => (phone ?? '') !== (getValues('phone') ?? ''));
        const chosen = people.find(({ fullName }) => fullName === target?.value);
        if (!isTyped) setValue('phone', chosen?.phone ?? '');
      }}
    />
  );
}
