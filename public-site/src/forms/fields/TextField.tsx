import { LIMITS } from '@firstday/backend/limits';
import type { ComponentProps } from 'react';
import { type FieldProps, useField } from './useField';

type InputProps = FieldProps &
  Pick<ComponentProps<'input'>, 'type' | 'autoComplete' | 'placeholder'>;

export function TextField({ name, label, required, ...input }: InputProps) {
  const { control, frame } = useField({ name, label, required }, LIMITS.shortText);
  return frame(<input type="text" {...input} {...control} />);
}
