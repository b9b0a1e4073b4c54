import { Stack, Tab, Tabs, type Theme, Typography, useMediaQuery } from '@mui/material';
import { Link } from 'react-router-dom';
import { hairline } from '../../ui/surfaces';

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
  '.MuiTab-root': { minHeight: 32, px: 1.25, py: 0, alignItems: 'start', borderRadius: 1 },
  '.Mui-selected': { bgcolor: 'action.selected' },
};

/** Grouped down the side where there is room, and otherwise in one row that scrolls. */
export function SettingsTabs({ groups, current }: SettingsTabsProps) {
  const isWide = useMediaQuery((theme: Theme) => theme.breakpoints.up('lg'), { noSsr: true });
  if (!isWide)
    return (
      <Tabs
        value={current}
        variant="scrollable"
        scrollButtons="auto"
        aria-label="Settings"
        sx={{ borderBottom: hairline, '.MuiTab-root': { minWidth: 0, px: 1 } }}
      >
        {Object.values(groups).flat().map(tabOf)}
      </Tabs>
    );
  return (
    <Stack spacing={1.5}>
      {Object.entries(groups).map(([name, tabs]) => (
        <div key={name}>
          <Typography variant="body2" color="text.secondary" sx={{ px: 1.25, fontSize: '0.75rem' }}>
            {name}
          </Typography>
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
