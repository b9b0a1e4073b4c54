import type { AttachmentDto } from '@firstday/backend/api';
import { formatSize } from '@firstday/backend/text';
import { Box, IconButton, Link } from '@mui/material';
import { Paperclip, X } from 'lucide-react';
import { Row } from '../../ui/Row';
import { hairline } from '../../ui/surfaces';

interface Props {
  files: AttachmentDto[];
  /** The address of the message or the draft. */
  path: string;
  onRemove?: (id: number) => void;
}

export function Attachments({ files, path, onRemove }: Props) {
  if (files.length === 0) return null;
  return (
    <Row role="list" aria-label="Attachments">
      {files.map(({ id, name, size }) => (
        <Box
          key={id}
          role="listitem"
          sx={{
            display: 'flex',
            alignItems: 'center',
            gap: 0.75,
            maxWidth: '100%',
            minHeight: 32,
            px: 1,
            border: hairline,
            borderRadius: 1,
            color: 'text.secondary',
            fontSize: '0.8125rem',
            whiteSpace: 'nowrap',
          }}
        >
          <Paperclip />
          <Link
            href={`${path}/attachments/${id}`}
            target="_blank"
            noWrap
            sx={{ lineHeight: '24px' }}
          >
            {name}
          </Link>
          {formatSize(size)}
          {onRemove && (
            <IconButton size="small" aria-label={`Remove ${name}`} onClick={() => onRemove(id)}>
              <X />
            </IconButton>
          )}
        </Box>
      ))}
    </Row>
  );
}
