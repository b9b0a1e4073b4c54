import { LIMITS } from '@firstday/backend/limits';
import { type FieldProps, useField } from './useField';

export function MessageField({ placeholder, ...field }: FieldProps & { placeholder: string }) {
  const { control, frame } = useField(field, LIMITS.longText);
  return frame(<textarea rows={3} placeholder={placeholder} {...control} />);
}
