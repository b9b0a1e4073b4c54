import { choicesOf, labelOf, maxLengthOf, valueInWords } from '@firstday/backend/phone-screens';
import { LIMITS } from '@firstday/backend/limits';
import { Box, Button, TextField, Typography } from '@mui/material';
import { Check } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { Mentions } from '../../ui/mentions/Mentions';
import { Notice } from '../../ui/Notice';
import { Row } from '../../ui/Row';
import { Chips } from '../calls/Chips';
import { type Editing, type Field, useField } from './useScreen';

interface Props {
  editing: Editing;
  field: string;
  placeholder?: string;
  hint?: (field: Field) => ReactNode;
}

/** One answer, rating or recommendation, with what has become of it. */
export function ScreenField({ editing, field: name, placeholder, hint }: Props) {
  const field = useField(editing, name);
  const { value, edit, type } = field;
  const [label, choices, maxLength] = [labelOf(name), choicesOf(name), maxLengthOf(name)];
  const wordFor = (id: string) => (name === 'recommendation' ? valueInWords(name, id) : id);
  function chooseByInitial({ key, ctrlKey, metaKey, altKey, currentTarget }: KeyboardEvent) {
    const at = choices?.findIndex((id) => wordFor(id)[0]?.toLowerCase() === key.toLowerCase());
    const radio = currentTarget.querySelectorAll('input')[at ?? -1];
    if (ctrlKey || metaKey || altKey) return;
    radio?.focus();
    radio?.click();
  }
  const textField = (htmlInput: object) => (
    <TextField
      label={label}
      value={value}
      onChange={({ target }) => type(target.value)}
      placeholder={placeholder}
      helperText={hint?.(field)}
      autoComplete="off"
      margin="none"
      {...(maxLength > LIMITS.shortText && { multiline: true, minRows: 2 })}
      slotProps={{ htmlInput: { ...htmlInput, maxLength } }}
    />
  );
  return (
    <Box
      onKeyDown={choices && chooseByInitial}
      sx={{
        position: 'relative',
        '.MuiInputLabel-root, .MuiFormLabel-root': { pr: choices ? 14 : 7.5, whiteSpace: 'normal' },
        '.MuiFormHelperText-root': { mx: 0 },
      }}
    >
      {/* Before the field, so that Tab goes from a choice straight to the next field. */}
      <Row sx={{ position: 'absolute', zIndex: 1, top: -3, right: 0, height: 24, gap: 0.5 }}>
        {edit?.state === 'saved' && (
          <Typography
            aria-hidden
            variant="caption"
            color="textSecondary"
            sx={{ display: 'flex', alignItems: 'center', gap: 0.25, svg: { width: 13 } }}
          >
            <Check /> Saved
          </Typography>
        )}
        {choices && value && (
          <Button
            size="small"
            variant="text"
            aria-label={`Clear ${label}`}
            onClick={() => type('')}
            sx={{ minHeight: 24, py: 0, mr: -1 }}
          >
            Clear
          </Button>
        )}
      </Row>
      {choices ? (
        <Chips
          name={`${editing.screen.applicationId} ${name}`}
          label={label}
          choices={choices.map((id) => ({ id, name: wordFor(id) }))}
          value={value}
          onChoose={type}
          isOneLine
        />
      ) : name === 'notes' ? (
        <Mentions text={value} resource="applications">
          {textField}
        </Mentions>
      ) : (
        textField({})
      )}
      {(edit?.state === 'failed' || edit?.state === 'refused') && (
        <Typography variant="body2" color="error" sx={{ mt: 0.5 }}>
          {edit.state === 'failed'
            ? 'Not saved yet. Trying again...'
            : `Not saved. ${edit.problem ?? ''}`}
        </Typography>
      )}
      {edit?.state === 'conflict' && <Conflict editing={editing} name={name} field={field} />}
    </Box>
  );
}

function Conflict({ editing, name, field }: { editing: Editing; name: string; field: Field }) {
  const { value: mine, edit, stored } = field;
  if (!stored || stored.revision === edit?.revision) return null;
  const keep = (value: string) => () => editing.editor.settle(name, value, stored.revision);
  const who = stored.savedByName ?? 'Someone else';
  return (
    <Box sx={{ mt: 1 }}>
      <Notice severity="warning" role="status">
        <Box sx={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
          {stored.value
            ? `${who} has just put “${valueInWords(name, stored.value)}” here.`
            : `${who} has just cleared this.`}{' '}
          Yours is not saved yet.
        </Box>
        <Row sx={{ mt: 1 }}>
          <Button size="small" onClick={keep(mine)}>
            Keep mine
          </Button>
          <Button size="small" onClick={keep(stored.value)}>
            Use theirs
          </Button>
          {maxLengthOf(name) > LIMITS.shortText && !choicesOf(name) && (
            <Button size="small" onClick={keep(`${stored.value}\n${mine}`)}>
              Keep both
            </Button>
          )}
        </Row>
      </Notice>
    </Box>
  );
}
