import { LIMITS } from '@firstday/backend/limits';
import { Box, InputAdornment, Tab, Tabs, TextField } from '@mui/material';
import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { Link } from 'react-router-dom';
import { hairline } from '../../../ui/surfaces';
import { useDebounced } from '../../../ui/useDebounced';
import { useInboxCounts } from '../queries';
import { type Inbox, type View, VIEWS } from './useInbox';

export function InboxFilters({
  inbox: { view, q, searchFor },
  drafts,
}: {
  inbox: Inbox;
  drafts?: number;
}) {
  const counts: Partial<Record<View, number>> = { ...useInboxCounts(), drafts };
  // Null while the address decides, as after Back or a change of tab.
  const [typed, setTyped] = useState<string | null>(null);
  const settled = useDebounced(typed ?? q);
  const search = useEffectEvent((text: string) => typed !== null && text !== q && searchFor(text));
  useEffect(() => void search(settled), [settled]);

  function stopTyping() {
    if (typed !== null && typed !== q) searchFor(typed);
    setTyped(null);
  }

  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5, mb: 2 }}>
      <Tabs
        value={view}
        variant="scrollable"
        scrollButtons={false}
        aria-label="Inbox"
        sx={{
          flex: '1 1 460px',
          minHeight: 44,
          borderBottom: hairline,
          '.MuiTab-root': { minWidth: 0, px: { xs: 1, sm: 2 } },
        }}
      >
        {(Object.keys(VIEWS) as View[]).map((one) => (
          <Tab
            key={one}
            value={one}
            label={`${VIEWS[one]} ${counts[one] || ''}`.trim()}
            component={Link}
            to={`/inbox?view=${one}`}
          />
        ))}
      </Tabs>
      <TextField
        type="search"
        placeholder="Search every email"
        value={typed ?? q}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={stopTyping}
        sx={{ flex: { xs: '1 1 100%', lg: '0 1 280px' }, m: 0 }}
        slotProps={{
          htmlInput: { 'aria-label': 'Search every email', maxLength: LIMITS.search },
          input: {
            startAdornment: (
              <InputAdornment position="start">
                <Search />
              </InputAdornment>
            ),
          },
        }}
      />
    </Box>
  );
}
