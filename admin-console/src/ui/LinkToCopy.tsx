import { OutlinedInput } from '@mui/material';
import { CopyButton } from './CopyButton';
import { Row } from './Row';

export const LinkToCopy = ({
  url,
  label,
  noun = 'Link',
}: {
  url: string;
  label: string;
  noun?: string;
}) => (
  <Row sx={{ flexWrap: 'nowrap' }}>
    <OutlinedInput
      readOnly
      fullWidth
      size="small"
      value={url}
      inputProps={{ 'aria-label': label }}
      onFocus={(event) => event.target.select()}
    />
    <CopyButton text={url} noun={noun} />
  </Row>
);
