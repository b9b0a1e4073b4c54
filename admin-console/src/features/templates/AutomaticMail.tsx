import { Link, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Link as RouterLink } from 'react-router-dom';
import { api } from '../../api/http';
import { Feed } from '../../ui/list/Feed';
import { FeedLine } from '../../ui/list/FeedLine';
import { LoadFailure } from '../../ui/LoadFailure';
import { Placeholder } from '../../ui/Placeholder';
import { Tag } from '../../ui/Tag';

export function AutomaticMail() {
  const { data, error, refetch } = useQuery({
    queryKey: ['automatic-mail'],
    queryFn: () => api.get('/api/admin/automatic-mail'),
  });
  if (!data) return error ? <LoadFailure error={error} retry={refetch} /> : <Placeholder />;
  const groups = [...new Set(data.map(({ group }) => group))];
  return (
    <Stack spacing={2.5}>
      <Typography color="textSecondary">
        Firstday sends these to leads, clients and candidates. Open one to see it, or to put it in
        your own words.
      </Typography>
      {groups.map((group) => (
        <section key={group} aria-label={group}>
          <Typography variant="h2" sx={{ mb: 1 }}>
            {group}
          </Typography>
          <Feed>
            {data
              .filter((mail) => mail.group === group)
              .map(({ id, name, sentWhen, isReworded }) => (
                <FeedLine
                  key={id}
                  title={
                    <Link component={RouterLink} to={`/templates/automatic/${id}`}>
                      {name}
                    </Link>
                  }
                  detail={`Sent when ${sentWhen}`}
                >
                  {isReworded && <Tag tone="info">Reworded</Tag>}
                </FeedLine>
              ))}
          </Feed>
        </section>
      ))}
    </Stack>
  );
}
