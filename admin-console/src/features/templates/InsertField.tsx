import { placeholderOf } from '@firstday/backend/template-fields';
import { Button, Menu, MenuItem, Typography } from '@mui/material';
import { Braces } from 'lucide-react';
import { useState } from 'react';

export interface FieldChoice {
  name: string;
  label: string;
  sample?: string;
}

interface InsertFieldProps {
  fields: FieldChoice[];
  /** The label of the input, as a form has several of these buttons. */
  into: string;
  insert: (placeholder: string) => void;
}

export function InsertField({ fields, into, insert }: InsertFieldProps) {
  const [anchor, setAnchor] = useState<HTMLElement>();
  function choose(name: string) {
    setAnchor(undefined);
    insert(placeholderOf(name));
  }
  return (
    <>
      <Button
        size="small"
        variant="text"
        aria-haspopup="menu"
        aria-label={`Insert field in the ${into.toLowerCase()}`}
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
        sx={{ minHeight: 24, py: 0 }}
      >
        <Braces /> Insert field
      </Button>
      {anchor && (
        <Menu
          open
          slotProps={{ paper: { role: 'region', 'aria-label': 'Fields' } }}
          anchorEl={anchor}
          onClose={() => setAnchor(undefined)}
          anchorOrigin={{ vertical: 'bottom', horizontal: 'right' }}
          transformOrigin={{ vertical: 'top', horizontal: 'right' }}
        >
          {fields.map(({ name, label, sample }) => (
            <MenuItem key={name} dense onClick={() => choose(name)}>
              {label}
              <Typography
                component="span"
                variant="body2"
                color="textSecondary"
                noWrap
                sx={{ ml: 'auto', pl: 2, maxWidth: 200 }}
              >
                {sample ?? placeholderOf(name)}
              </Typography>
            </MenuItem>
          ))}
        </Menu>
      )}
    </>
  );
}
