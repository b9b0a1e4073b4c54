import {
  NativeSelect,
  OutlinedInput,
  Stack,
  Tab,
  Tabs,
  type Theme,
  Typography,
  useMediaQuery,
} from '@mui/material';
import { Link, useNavigate } from 'react-router-dom';
import { groupHeading } from '../../ui/surfaces';

interface SettingsTabsProps {
  groups: Record<string, { id: string; label: string }[]>;
  current?: string;
}

const tabOf = ({ id, label }: { id: string; label: string }) => (
  <Tab key={id} value={id} label={label} component={Link} to={`?tab=${id}`} />
);

const DOWN_THE_SIDE = {
  minHeight: 0,
  '.MuiTabs-indicator': { display: 'none' },
  '.MuiTab-root': {
    minHeight: 30,
    px: 1.25,
    py: 0,
    fontWeight: 500,
    alignItems: 'start',
    borderRadius: 1,
  },
  '.Mui-selected': { bgcolor: 'action.selected' },
};

/** Grouped down the side where there is room, and otherwise in a menu. */
export function SettingsTabs({ groups, current }: SettingsTabsProps) {
  const isWide = useMediaQuery((theme: Theme) => theme.breakpoints.up('lg'), { noSsr: true });
  const navigate = useNavigate();
  if (!isWide)
    return (
      <NativeSelect
        input={<OutlinedInput size="small" sx={{ maxWidth: 400 }} />}
        inputProps={{ 'aria-label': 'Settings page' }}
        value={current}
        onChange={(event) => void navigate(`?tab=${event.target.value}`)}
      >
        {Object.entries(groups).map(([name, tabs]) => (
          <optgroup key={name} label={name}>
            {tabs.map(({ id, label }) => (
              <option key={id} value={id}>
                {label}
              </option>
            ))}
          </optgroup>
        ))}
      </NativeSelect>
    );
  return (
    <Stack spacing={1.5}>
      {Object.entries(groups).map(([name, tabs]) => (
        <div key={name}>
          <Typography sx={groupHeading}>{name}</Typography>
          <Tabs
            orientation="vertical"
            value={tabs.some(({ id }) => id === current) && current}
            aria-label={`${name} settings`}
            sx={DOWN_THE_SIDE}
          >
            {tabs.map(tabOf)}
          </Tabs>
        </div>
      ))}
    </Stack>
  );
}
