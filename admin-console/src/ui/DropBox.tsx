import { colours } from '@firstday/backend/brand';
import { Box, Typography } from '@mui/material';
import { FileUp } from 'lucide-react';

interface DropBoxProps {
  title: string;
  limits: string;
  accept: string;
  multiple?: boolean;
  onChoose: (files: File[]) => void;
}

export function DropBox({ title, limits, onChoose, ...input }: DropBoxProps) {
  return (
    <Box
      component="label"
      sx={{
        position: 'relative',
        display: 'grid',
        justifyItems: 'center',
        gap: 0.5,
        px: 3,
        py: 7,
        border: `2px dashed ${colours.lineStrong}`,
        borderRadius: 1.5,
        bgcolor: 'background.paper',
        textAlign: 'center',
        overflowWrap: 'anywhere',
        ':hover, :focus-within': { borderColor: 'primary.main', bgcolor: colours.primarySoft },
        // It covers the whole box, so the browser itself takes a dropped file.
        input: { position: 'absolute', inset: 0, width: '100%', opacity: 0, cursor: 'pointer' },
      }}
    >
      <FileUp style={{ width: 30, height: 30, color: colours.primaryBright }} />
      <Typography component="span" sx={{ fontWeight: 600 }}>
        {title}
      </Typography>
      <Typography component="span" variant="body2" color="textSecondary">
        {limits}
      </Typography>
      <input
        type="file"
        {...input}
        onChange={({ target }) => {
          onChoose([...(target.files ?? [])]);
          // Or choosing the same file again would do nothing.
          target.value = '';
        }}
      />
    </Box>
  );
}
