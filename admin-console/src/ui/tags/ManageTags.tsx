import type { TagDto } from '@firstday/backend/api';
import { count } from '@firstday/backend/text';
import { Box, IconButton, Typography } from '@mui/material';
import { Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { DoneDialog } from '../DoneDialog';
import { LoadFailure } from '../LoadFailure';
import { Placeholder } from '../Placeholder';
import { Row } from '../Row';
import { SecondaryText } from '../SecondaryText';
import { hairline } from '../surfaces';
import { DeleteTag } from './DeleteTag';
import { RenameTag } from './RenameTag';
import { type Tagged, TAGGED_NOUNS, useTags } from './useTags';

interface ManageTagsProps {
  resource: Tagged;
  onRenamed: (name: string, newName: string) => void;
  onDeleted: (name: string) => void;
  onClose: () => void;
}

export function ManageTags({ resource, onRenamed, onDeleted, onClose }: ManageTagsProps) {
  const { data: tags, error, refetch } = useTags(resource);
  const [renaming, setRenaming] = useState<TagDto>();
  const [deleting, setDeleting] = useState<TagDto>();
  const noun = TAGGED_NOUNS[resource];
  return (
    <DoneDialog title={`Tags on ${resource}`} onClose={onClose}>
      {error && <LoadFailure error={error} retry={refetch} />}
      {!tags && !error && <Placeholder />}
      {tags?.length === 0 && (
        <Typography color="textSecondary">
          None yet. Type one on a {noun}’s page, or tick some {resource} and press Tags.
        </Typography>
      )}
      <Box component="ul" sx={{ m: 0, p: 0, ':empty': { display: 'none' } }}>
        {tags?.map((tag) => (
          <Row
            key={tag.name}
            as="li"
            sx={{ flexWrap: 'nowrap', py: 0.5, '& + &': { borderTop: hairline } }}
          >
            <Box sx={{ flex: 1, minWidth: 0, fontWeight: 500 }}>{tag.name}</Box>
            <SecondaryText>{count(tag.count, noun)}</SecondaryText>
            <IconButton aria-label={`Rename ${tag.name}`} onClick={() => setRenaming(tag)}>
              <Pencil />
            </IconButton>
            <IconButton aria-label={`Delete ${tag.name}`} onClick={() => setDeleting(tag)}>
              <Trash2 />
            </IconButton>
          </Row>
        ))}
      </Box>
      {renaming && (
        <RenameTag
          {...{ resource, onRenamed }}
          tag={renaming}
          onClose={() => setRenaming(undefined)}
        />
      )}
      {deleting && (
        <DeleteTag
          {...{ resource, onDeleted }}
          tag={deleting}
          onClose={() => setDeleting(undefined)}
        />
      )}
    </DoneDialog>
  );
}
