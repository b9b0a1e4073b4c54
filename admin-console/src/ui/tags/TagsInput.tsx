import { useInput } from 'react-admin';
import { TagsField, type TagsFieldProps } from './TagsField';

type TagsInputProps = Omit<TagsFieldProps, 'value' | 'onChange'> & { source: string };

export function TagsInput({ source, ...props }: TagsInputProps) {
  const { field, fieldState } = useInput({ source });
  return (
    <TagsField
      {...props}
      value={(field.value || []) as string[]}
      onChange={field.onChange}
      problem={fieldState.error?.message}
    />
  );
}
