import { SearchX } from 'lucide-react';
import { statusOf } from '../../api/http';
import { Empty } from '../../ui/Empty';
import { LoadFailure } from '../../ui/LoadFailure';
import { Page } from '../../ui/Page';
import { Placeholder } from '../../ui/Placeholder';
import type { Framed } from './frame';

type Props = Framed & { error: unknown; retry: () => unknown };

export function Unloaded({ frame, notices, error, retry }: Props) {
  return (
    <Page {...frame} title="Review">
      {notices}
      {statusOf(error) === 404 ? (
        <Empty
          Icon={SearchX}
          title="This application does not exist"
          text="It may have been deleted. Skip to the next person."
        />
      ) : error ? (
        <LoadFailure error={error} retry={retry} />
      ) : (
        <Placeholder />
      )}
    </Page>
  );
}
