import { count } from '@firstday/backend/text';
import { Typography } from '@mui/material';
import { useNavigate } from 'react-router-dom';
import { messageOf } from '../../../api/http';
import { ConfirmDialog } from '../../../ui/ConfirmDialog';
import { Notice } from '../../../ui/Notice';
import { Working } from '../../../ui/Working';
import { FilesThatStay, WhatGoes, WhatStays } from './ErasureLists';
import { NameMentions } from './NameMentions';
import type { People } from './paths';
import { UnfinishedZips } from './UnfinishedZips';
import { useErasure } from './useErasure';

export interface PersonProps {
  resource: People;
  person: { id: number; fullName: string };
}

const and = new Intl.ListFormat('en-AU');
const HEADING = { component: 'h3', variant: 'subtitle2', sx: { fontWeight: 600, mb: -1 } } as const;

export function EraseDialog({
  resource,
  person: { id, fullName },
  contact,
  onClose,
}: PersonProps & { contact?: string; onClose: () => void }) {
  const navigate = useNavigate();
  const { found, ticked, choose, erase, percent } = useErasure(
    resource,
    id,
    // These have no page of their own to leave.
    resource === 'referees' || resource === 'contacts' || resource === 'deleted'
      ? onClose
      : () => void navigate(`/${resource}`, { replace: true }),
    contact,
  );
  const { data, error } = found;
  const { nameMentions = [], sharedWith = [], otherWriters = [] } = data?.review ?? {};
  const title = `Erase ${fullName} everywhere?`;
  const zips = data?.review.unfinishedZips ?? [];
  const unread = data?.review.unreadResumes ?? 0;
  if (zips.length > 0 || unread > 0) {
    const check = () => {
      erase.reset();
      void found.refetch();
    };
    return (
      // With its own key, so that the focus is not left on a button that now erases.
      <ConfirmDialog
        key="waiting"
        title={title}
        label="Check again"
        action={{ mutate: check, isPending: found.isFetching, error }}
        onClose={onClose}
      >
        {zips.length > 0 ? (
          <UnfinishedZips zips={zips} />
        ) : (
          <>
            <Notice severity="warning">
              They cannot be erased yet, as they may be in {count(unread, 'resume')} still to be
              read.
            </Notice>
            <Typography>
              Reading goes on in the background. Check again in a few minutes.
            </Typography>
          </>
        )}
        {found.isFetching && <Working label="Checking..." percent={percent} />}
      </ConfirmDialog>
    );
  }
  return (
    <ConfirmDialog
      title={title}
      label="Erase for good"
      cancelLabel={erase.isPending ? 'Close' : 'Cancel'}
      isDestructive
      action={{ ...erase, isPending: erase.isPending || !data }}
      onClose={onClose}
    >
      {error && <Notice severity="error">{messageOf(error)}</Notice>}
      {found.isLoading && <Working label="Looking for them in every record..." percent={percent} />}
      {erase.isPending && (
        <Working label="Erasing. It will finish even if you close this." percent={percent} />
      )}
      {data && !erase.isPending && (
        <>
          {sharedWith.length > 0 && (
            <Notice severity="warning">
              Their email address is also held for {and.format(sharedWith)}. Those records stay, but
              lose that email address, and the phone number if it is the same. If that is really{' '}
              {fullName}, cancel and make the names match first.
            </Notice>
          )}
          {otherWriters.length > 0 && (
            <Notice severity="warning">
              Forms and calls from {and.format(otherWriters)} are on this lead, and go with it. Add
              a lead for them first if you need one.
            </Notice>
          )}
          <FilesThatStay titles={data.review.resumesOfOthers} />
          <Typography {...HEADING}>What goes, for good</Typography>
          <WhatGoes {...data} isContact={resource === 'contacts'} />
          {nameMentions.length > 0 && (
            <>
              <Typography {...HEADING}>Their full name in other records</Typography>
              <NameMentions mentions={nameMentions} ticked={ticked} onChange={choose} />
            </>
          )}
          <Typography {...HEADING}>What stays</Typography>
          <WhatStays {...data} keptNames={nameMentions.length - ticked.length} />
        </>
      )}
    </ConfirmDialog>
  );
}
