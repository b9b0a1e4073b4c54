import { Box } from '@mui/material';
import { useRef } from 'react';
import type { TextInputProps } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { Input } from '../../ui/form/inputs/Input';
import { type FieldChoice, InsertField } from './InsertField';

/** Plain text, with a menu that types a field at the cursor. */
export function FieldedInput({
  fields,
  ...props
}: TextInputProps & { label: string; fields: FieldChoice[] }) {
  const { setValue, formState } = useFormContext();
  // react-admin keeps the input's own ref for itself.
  const wrapper = useRef<HTMLElement>(null);
  const hasCursor = useRef(false);

  function insert(placeholder: string) {
    const input = wrapper.current?.querySelector<HTMLInputElement>(`[name=${props.source}]`);
    if (!input) return;
    const { value, selectionStart, selectionEnd } = input;
    const [from, to] = [selectionStart, selectionEnd].map((at) =>
      hasCursor.current && at !== null ? at : value.length,
    );
    const before = value.slice(0, from) + placeholder;
    setValue(props.source, before + value.slice(to), {
      shouldDirty: true,
      shouldValidate: formState.isSubmitted,
    });
    // After the menu has given the focus back to its button.
    requestAnimationFrame(() => {
      input.focus();
      input.setSelectionRange(before.length, before.length);
    });
  }

  return (
    <Box ref={wrapper} sx={{ position: 'relative' }}>
      <Input {...props} onFocus={() => (hasCursor.current = true)} />
      <Box sx={{ position: 'absolute', top: -3, right: 0, display: 'flex', zIndex: 1 }}>
        <InsertField fields={fields} into={props.label} insert={insert} />
      </Box>
    </Box>
  );
}
