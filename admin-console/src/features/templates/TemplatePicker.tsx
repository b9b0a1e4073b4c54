import type { About } from '@firstday/backend/about';
import type { TemplateDto } from '@firstday/backend/api';
import type { TemplateChannel, TemplateField } from '@firstday/backend/template-fields';
import {
  Autocomplete,
  Box,
  Button,
  Link,
  Popover,
  type PopperProps,
  TextField,
} from '@mui/material';
import { NotepadText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { api } from '../../api/http';
import { useSingleMutation } from '../../api/useSingleMutation';
import { LoadFailure } from '../../ui/LoadFailure';
import { Notice } from '../../ui/Notice';
import { SecondaryText } from '../../ui/SecondaryText';
import { hairline } from '../../ui/surfaces';
import { matching, useTemplates } from './useTemplates';

export interface FilledTemplate {
  subject: string;
  /** HTML for an email, and plain text for a text message. */
  body: string;
  /** The fields that the record has no value for, which are still in the text. */
  missing: TemplateField[];
}

interface TemplatePickerProps {
  about: About;
  channel: TemplateChannel;
  onPick: (filled: FilledTemplate) => void;
}

export function TemplatePicker({ onPick, ...props }: TemplatePickerProps) {
  const [anchor, setAnchor] = useState<HTMLElement>();
  function pick(filled: FilledTemplate) {
    setAnchor(undefined);
    onPick(filled);
  }
  return (
    <>
      <Button
        size="small"
        aria-haspopup="dialog"
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
      >
        <NotepadText /> Template
      </Button>
      {anchor && (
        <Popover
          open
          anchorEl={anchor}
          onClose={() => setAnchor(undefined)}
          anchorOrigin={{ vertical: 'bottom', horizontal: 'left' }}
          slotProps={{
            paper: { role: 'dialog', 'aria-label': 'Templates', sx: { width: 340, mt: 0.5 } },
          }}
        >
          <Choices {...props} onPick={pick} onClose={() => setAnchor(undefined)} />
        </Popover>
      )}
    </>
  );
}

/** In place of a floating list. Its height is fixed, as the popover is placed before it loads. */
const InPlace = ({ children }: PopperProps) => (
  <Box sx={{ height: 296 }}>{children as ReactNode}</Box>
);

function Choices({
  about,
  channel,
  onPick,
  onClose,
}: TemplatePickerProps & { onClose: () => void }) {
  const { data = [], isPending, error, refetch } = useTemplates();
  const filling = useSingleMutation({
    mutationFn: (id: number) =>
      api.post('/api/admin/templates/{id}/fill', {
        path: { id },
        body: { about: { type: about.type, id: about.id } },
      }),
    onError: () => refetch(),
  });
  const isSuited = ({ suits }: TemplateDto) => suits.length === 0 || suits.includes(about.type);
  const templates = data
    .filter((template) => template.channel === channel)
    .sort((one, other) => Number(isSuited(other)) - Number(isSuited(one)));

  return (
    <>
      <Autocomplete
        open
        autoHighlight
        forcePopupIcon={false}
        clearOnBlur={false}
        value={null}
        options={templates}
        loading={isPending}
        getOptionKey={({ id }) => id}
        getOptionLabel={({ name }) => name}
        groupBy={(template) => (isSuited(template) ? `For this ${about.type}` : 'Others')}
        filterOptions={(all, { inputValue }) => matching(all, inputValue)}
        noOptionsText={templates.length > 0 ? 'No template matches.' : 'No templates yet.'}
        onChange={(_, chosen) => chosen && filling.mutate(chosen.id, { onSuccess: onPick })}
        onClose={(_, reason) => reason === 'escape' && onClose()}
        slots={{ popper: InPlace }}
        slotProps={{
          paper: { elevation: 0 },
          listbox: { component: 'div', sx: { maxHeight: 296, pt: 0 } },
        }}
        renderGroup={({ key, group, children }) => (
          <div key={key} role="group" aria-label={group}>
            <Box aria-hidden sx={{ px: 2, pt: 1, pb: 0.5 }}>
              <SecondaryText>{group}</SecondaryText>
            </Box>
            {children}
          </div>
        )}
        renderInput={(input) => (
          <TextField {...input} autoFocus label="Search templates" sx={{ p: 1.5, pb: 1, m: 0 }} />
        )}
      />
      {error && <LoadFailure error={error} retry={refetch} />}
      {filling.error && <Notice severity="error">{filling.error.message}</Notice>}
      <Box sx={{ px: 2, py: 1.25, borderTop: hairline }}>
        {/* In a new tab, so that the message being written stays open. */}
        <Link component={RouterLink} to="/templates" target="_blank" variant="body2">
          Manage templates
        </Link>
      </Box>
    </>
  );
}
