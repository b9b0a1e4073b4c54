import { Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useFormState } from 'react-hook-form';
import { Notice } from '../Notice';
import { Row } from '../Row';
import { DraftKeeper } from './DraftKeeper';
import { useSubmitGuard } from './useSubmitGuard';

export interface FormButtons {
  label?: string;
  busyLabel?: string;
  /** Said beside the buttons when a required field is blank. */
  incomplete?: string;
  onCancel?: () => void;
  cancelLabel?: string;
  /** One button across the whole form. */
  isWide?: boolean;
  /** Keeps the buttons in view in a dialog that scrolls. */
  isPinned?: boolean;
  isDestructive?: boolean;
  /** In place of the one button that `label` names. */
  buttons?: ReactNode;
}

/** It covers the dialog's own padding, which the content would otherwise scroll through. */
const PINNED = {
  position: 'sticky',
  bottom: -20,
  zIndex: 1,
  mt: 0,
  mb: -2.5,
  pt: 1.5,
  pb: 2.5,
  bgcolor: 'background.paper',
};

/** A form's inputs, the reason that it last failed, and its buttons. */
export function FormBody({
  problem,
  children,
  ...props
}: FormButtons & { problem?: string; children: ReactNode }) {
  const {
    label,
    busyLabel = 'Saving...',
    incomplete,
    onCancel,
    cancelLabel = 'Cancel',
    isWide,
    isPinned,
    isDestructive,
    buttons,
  } = props;
  const { isSubmitting, errors } = useFormState();
  const guarded = useSubmitGuard();
  const isBlank = Object.values(errors).some(
    (error) => typeof error?.message === 'string' && error.message.includes('is required'),
  );
  const notice = (isBlank && incomplete) || problem;
  return (
    <Box
      ref={guarded}
      sx={{
        display: 'grid',
        gridTemplateColumns: 'minmax(0, 1fr)',
        gap: 2,
        '.MuiFormControl-root': { m: 0 },
        ...(isPinned && { 'a, button, input': { scrollMarginBottom: 88 } }),
      }}
    >
      <DraftKeeper label={label} />
      {children}
      {notice && <Notice severity="error">{notice}</Notice>}
      <Row sx={{ mt: 1, justifyContent: 'end', ...(isPinned && PINNED) }}>
        {onCancel && (
          <Button variant="text" onClick={onCancel}>
            {cancelLabel}
          </Button>
        )}
        {buttons ?? (
          <Button
            type="submit"
            variant="contained"
            color={isDestructive ? 'error' : 'secondary'}
            fullWidth={isWide}
            disabled={isSubmitting}
          >
            {isSubmitting ? busyLabel : label}
          </Button>
        )}
      </Row>
    </Box>
  );
}
