import { Box, Button, IconButton } from '@mui/material';
import { Check, X } from 'lucide-react';
import {
  type FocusEvent,
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useRef,
} from 'react';
import { FormProvider } from 'react-hook-form';
import { Notice } from '../../Notice';
import { Row } from '../../Row';
import { type FieldFormOptions, useFieldForm } from './useFieldForm';

interface FieldEditorProps extends FieldFormOptions {
  input: ReactNode;
  /** False when it reopens by itself, with typing that was kept. */
  takesFocus: boolean;
  /** The saved value, as it is shown. */
  children: ReactNode;
}

const CONTROL = '[role=combobox], input:not([aria-hidden]), textarea:not([aria-hidden])';
/** Those that are chosen and not typed, and so are saved at once. */
const CHOICE = '[role=combobox], [type=checkbox]';

/** The form's own input, at the height of the value that it replaces. */
const COMPACT = {
  display: 'grid',
  flex: 1,
  gap: 1,
  minWidth: 0,
  '.MuiFormControl-root': { m: 0, minWidth: 0 },
  '.MuiInputLabel-root': {
    position: 'absolute',
    width: '1px',
    height: '1px',
    clipPath: 'inset(50%)',
  },
  '.MuiInputBase-root': { '@media (pointer: fine)': { fontSize: 'inherit' } },
  '&& .MuiInputBase-root:not(.MuiInputBase-multiline) > :is(input, [role=combobox])': {
    py: 0.5,
    pl: 0.75,
  },
  '.MuiInputBase-multiline': { px: 0.75, py: 0.5 },
};

export function FieldEditor({ input, takesFocus, children, ...options }: FieldEditorProps) {
  const { form, hasConflict, save, cancel } = useFieldForm(options);
  const frame = useRef<HTMLFormElement>(null);

  useEffect(() => {
    const control = takesFocus && frame.current?.querySelector<HTMLElement>(CONTROL);
    if (!control) return;
    control.focus();
    if (control instanceof HTMLInputElement) control.select();
    else if (control instanceof HTMLTextAreaElement)
      control.setSelectionRange(control.value.length, control.value.length);
    // A drop-down opens, which saves a click. MUI needs one more render before it can.
    else setTimeout(() => control.dispatchEvent(new MouseEvent('mousedown', { bubbles: true })));
  }, [takesFocus]);

  const onValue = useEffectEvent(() => {
    if (frame.current?.querySelector(CHOICE) && !hasConflict) void save();
  });
  useEffect(
    () =>
      form.subscribe({
        formState: { values: true },
        callback: ({ type }) => {
          if (type === 'change') onValue();
        },
      }),
    [form],
  );

  function onKeyDown(event: KeyboardEvent) {
    const { key, ctrlKey, metaKey, target, nativeEvent } = event;
    if (nativeEvent.isComposing) return;
    if (key === 'Escape') cancel();
    else if (key === 'Enter' && target instanceof HTMLTextAreaElement && (ctrlKey || metaKey))
      void save();
    else return;
    event.preventDefault();
  }

  function onBlur({ currentTarget, relatedTarget, target }: FocusEvent) {
    const isWithin =
      currentTarget.contains(relatedTarget) ||
      !currentTarget.contains(target) ||
      relatedTarget?.closest('.MuiMenu-root');
    // Going to another window to copy something is not leaving.
    if (!isWithin && !hasConflict && document.hasFocus()) void save();
  }

  return (
    <FormProvider {...form}>
      <Box
        component="form"
        ref={frame}
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          void save();
        }}
        onKeyDown={onKeyDown}
        onBlur={onBlur}
        sx={{
          display: 'grid',
          gridTemplateColumns: '100%',
          gap: 1,
          my: -0.5,
          ml: -0.75,
          whiteSpace: 'normal',
        }}
      >
        <Row sx={{ flexWrap: 'nowrap', alignItems: 'start', gap: 0.25 }}>
          <Box sx={COMPACT}>{input}</Box>
          {/* For a finger or a mouse. They leave the focus in the input, and Tab passes them by. */}
          <Row onMouseDown={(event) => event.preventDefault()} sx={{ flexWrap: 'nowrap', gap: 0 }}>
            <IconButton type="submit" size="small" tabIndex={-1} title="Save">
              <Check />
            </IconButton>
            <IconButton size="small" tabIndex={-1} title="Cancel" onClick={cancel}>
              <X />
            </IconButton>
          </Row>
        </Row>
        {hasConflict && (
          <Notice severity="error">
            Someone else changed this while you were editing. It is now:
            <Box sx={{ my: 0.5, fontWeight: 600 }}>{children}</Box>
            <Row sx={{ gap: 0.5 }}>
              <Button size="small" type="submit">
                Use mine
              </Button>
              <Button size="small" onClick={cancel}>
                Keep theirs
              </Button>
            </Row>
          </Notice>
        )}
      </Box>
    </FormProvider>
  );
}
