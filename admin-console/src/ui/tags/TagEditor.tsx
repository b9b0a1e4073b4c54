import { withoutTags } from '@firstday/backend/tags';
import { Box, Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { Pencil, Plus } from 'lucide-react';
import { useState } from 'react';
import { api, messageOf } from '../../api/http';
import { API_PATHS } from '../../api/resources';
import { useReload } from '../useAction';
import { useToast } from '../useToast';
import { TagList } from './TagList';
import { TagsField } from './TagsField';
import type { Tagged } from './useTags';

interface TagEditorProps {
  resource: Tagged;
  record: { id: number; tags: string[] };
}

/** A record's tags, changed in place. Only the difference is sent, so a colleague's tag is never lost. */
export function TagEditor({ resource, record }: TagEditorProps) {
  const toast = useToast();
  const reload = useReload();
  const [mode, setMode] = useState<'reading' | 'editing' | 'returned'>('reading');
  const [unsaved, setUnsaved] = useState<string[]>();
  const tags = unsaved ?? record.tags;
  const { mutate } = useMutation({
    // One at a time, so that a tag which is added and then removed ends up removed.
    scope: { id: 'tags' },
    mutationFn: (change: { addTags: string[]; removeTags: string[] }) =>
      api.post(`${API_PATHS[resource]}/bulk-edit`, { body: { ids: [record.id], ...change } }),
    onError: (error, { addTags }) =>
      toast.failure(
        addTags[0] ? `Failed to add the tag ${addTags[0]}` : 'Failed to remove the tag',
        messageOf(error),
      ),
    onSettled: () => reload(),
  });

  function change(next: string[]) {
    setUnsaved(next);
    mutate(
      { addTags: withoutTags(next, tags), removeTags: withoutTags(tags, next) },
      { onSettled: () => setUnsaved(undefined) },
    );
  }

  if (mode === 'editing') {
    return (
      <Box sx={{ flex: '1 1 240px', maxWidth: 420 }}>
        <TagsField
          resource={resource}
          label="Tags"
          hidesLabel
          autoFocus
          value={tags}
          onChange={change}
          onLeave={(byKey) => setMode(byKey ? 'returned' : 'reading')}
        />
      </Box>
    );
  }
  return (
    <TagList tags={tags}>
      <Button
        size="small"
        variant="text"
        autoFocus={mode === 'returned'}
        aria-label={tags.length > 0 ? 'Edit tags' : undefined}
        onClick={() => setMode('editing')}
        sx={{ minHeight: 24, px: 0.5, py: 0, gap: 0.5, '.lucide': { width: 14, height: 14 } }}
      >
        {tags.length > 0 ? (
          <Pencil />
        ) : (
          <>
            <Plus /> Add tag
          </>
        )}
      </Button>
    </TagList>
  );
}
