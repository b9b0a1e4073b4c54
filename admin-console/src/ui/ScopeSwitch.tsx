import { type Scope, SCOPES } from '@firstday/backend/scopes';
import { Box, ToggleButton, ToggleButtonGroup } from '@mui/material';
import { Tag } from './Tag';

export type { Scope };

const LABELS: Record<Scope, string> = {
  mine: 'Mine',
  unassigned: 'Unassigned',
  everyone: 'Everyone’s',
};

interface ScopeSwitchProps {
  /** Null while a filter that is none of the three applies, such as one colleague. */
  value: Scope | Scope[] | null;
  onChange: (scope: Scope) => void;
  /** How much is waiting for an owner. */
  unassigned?: number;
}

export function ScopeSwitch({ value, onChange, unassigned = 0 }: ScopeSwitchProps) {
  return (
    <ToggleButtonGroup exclusive size="small" value={value} aria-label="Whose work">
      {SCOPES.map((scope) => (
        <ToggleButton
          key={scope}
          value={scope}
          onClick={() => onChange(scope)}
          sx={{ px: 1.5, color: 'text.secondary' }}
        >
          {LABELS[scope]}{' '}
          {scope === 'unassigned' && unassigned > 0 && (
            <Box component="span" sx={{ ml: 0.75, my: -0.5 }}>
              <Tag tone="warning">{unassigned.toLocaleString('en-AU')}</Tag>
            </Box>
          )}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}
