import { Dialog, DialogContent, DialogTitle, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useStayOpen } from '../DialogHost';
import { Notice } from '../Notice';
import { ActionForm, type ActionFormProps } from './ActionForm';
import { EditWatch } from './EditWatch';

interface FormDialogProps<Values> extends Omit<ActionFormProps<Values>, 'onCancel'> {
  title: string;
  intro?: ReactNode;
  /** For inputs that sit side by side. */
  isRoomy?: boolean;
  onClose: () => void;
}

/** The dialog for anything typed. Only saving or its Cancel button lets go of the text. */
export function FormDialog<Values>({
  title,
  intro,
  isRoomy,
  onClose,
  submit,
  children,
  ...form
}: FormDialogProps<Values>) {
  const [hasEdits, setHasEdits] = useState(false);
  const [didPressEscape, setPressedEscape] = useState(false);
  const [isSaved, setSaved] = useState(false);
  useStayOpen(isSaved ? undefined : hasEdits ? 'back' : 'screen');

  async function save(values: Values) {
    setPressedEscape(false);
    await submit(values);
    setSaved(true);
  }
  const onEscape = () => (hasEdits ? setPressedEscape(true) : onClose());

  return (
    <Dialog
      open
      {...(isRoomy && { maxWidth: 'sm' })}
      onClose={(_, reason) => reason === 'escapeKeyDown' && onEscape()}
      onClick={(event) => event.stopPropagation()}
    >
      <DialogTitle>{title}</DialogTitle>
      <DialogContent>
        {intro && (
          <Typography color="textSecondary" sx={{ mb: 2 }}>
            {intro}
          </Typography>
        )}
        <ActionForm {...form} submit={save} onCancel={onClose}>
          {children}
          <EditWatch onChange={setHasEdits} />
          {didPressEscape && hasEdits && (
            <Notice severity="info" role="status">
              This is not saved yet. To discard it, press {form.cancelLabel ?? 'Cancel'}.
            </Notice>
          )}
        </ActionForm>
      </DialogContent>
    </Dialog>
  );
}
