import type { DuplicateDto } from '@firstday/backend/api';
import { Box } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { CopyCheck } from 'lucide-react';
import { api } from '../../../api/http';
import { Empty } from '../../../ui/Empty';
import { Feed } from '../../../ui/list/Feed';
import { FeedLine } from '../../../ui/list/FeedLine';
import { LoadFailure } from '../../../ui/LoadFailure';
import { Page } from '../../../ui/Page';
import { Placeholder } from '../../../ui/Placeholder';
import { RecordLink } from '../../../ui/RecordLink';
import { SecondaryText } from '../../../ui/SecondaryText';
import { Tag } from '../../../ui/Tag';
import { usePeople } from '../usePeople';
import { contactOf, likenessOf } from './format';
import { PairButtons } from './PairButtons';

export function DuplicatesPage() {
  const { resource, noun, path, back } = usePeople();
  const { data, error, refetch } = useQuery({
    queryKey: [path, 'duplicates'],
    queryFn: () => api.get(`${path}/duplicates`),
    refetchOnWindowFocus: false,
  });
  const sides = (pair: DuplicateDto) => (
    <Box
      sx={{
        display: 'grid',
        gap: 1,
        gridTemplateColumns: { sm: 'repeat(2, minmax(0, 1fr))' },
        fontWeight: 400,
      }}
    >
      {[pair.first, pair.second].map((one) => (
        <div key={one.id}>
          <RecordLink resource={resource} id={one.id}>
            {one.name}
          </RecordLink>
          <SecondaryText>{contactOf(one)}</SecondaryText>
        </div>
      ))}
    </Box>
  );
  return (
    <Page
      title={`Possible duplicate ${resource}`}
      subtitle="Pairs with the same name, phone number or email: up to 100, likeliest first."
      back={back}
    >
      {error && <LoadFailure error={error} retry={refetch} />}
      {!data && !error && <Placeholder />}
      {data?.length === 0 && (
        <Empty
          Icon={CopyCheck}
          title="No duplicates found"
          text={`If you know of a pair, open either ${noun} and choose Merge with another.`}
        />
      )}
      {Boolean(data?.length) && (
        <Feed>
          {data?.map((pair) => (
            <FeedLine key={`${pair.first.id} ${pair.second.id}`} title={sides(pair)} detail={null}>
              <Box sx={{ width: { lg: 160 }, textAlign: 'right' }}>
                <Tag
                  tone={
                    pair.hasSameEmail || (pair.hasSameName && pair.hasSamePhone)
                      ? 'warning'
                      : 'neutral'
                  }
                >
                  {likenessOf(pair)}
                </Tag>
              </Box>
              <PairButtons pair={pair} />
            </FeedLine>
          ))}
        </Feed>
      )}
    </Page>
  );
}
