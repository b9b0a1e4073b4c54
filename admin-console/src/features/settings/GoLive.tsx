import { Box, Link, Typography } from '@mui/material';
import { CircleDashed } from 'lucide-react';
import { Link as RouterLink } from 'react-router-dom';
import { LoadFailure } from '../../ui/LoadFailure';
import { Panel } from '../../ui/record/Panel';
import { SecondaryText } from '../../ui/SecondaryText';
import { Tag } from '../../ui/Tag';
import { useGoLiveTasks } from './useGoLiveTasks';

export function GoLive() {
  const { data: tasks, error, refetch } = useGoLiveTasks();
  return (
    <Panel
      title="Before you go live"
      action={Boolean(tasks?.length) && <Tag tone="warning">{tasks?.length} to do</Tag>}
    >
      {error && <LoadFailure error={error} retry={refetch} />}
      {tasks?.length === 0 && <SecondaryText>Nothing is left to replace.</SecondaryText>}
      <Box component="ul" sx={{ display: 'grid', gap: 1, m: 0, p: 0, listStyle: 'none' }}>
        {tasks?.map(({ text, area }) => (
          <Typography
            component="li"
            variant="body2"
            key={text}
            sx={{ display: 'flex', gap: 1, color: 'text.secondary' }}
          >
            <CircleDashed style={{ marginTop: 2 }} />
            {area === 'environment' ? (
              text
            ) : (
              <Link component={RouterLink} to={`/settings?tab=${area}`}>
                {text}
              </Link>
            )}
          </Typography>
        ))}
      </Box>
    </Panel>
  );
}
