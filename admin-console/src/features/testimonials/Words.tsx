import type { ClientTestimonialDto } from '@firstday/backend/api';
import { Box, Typography } from '@mui/material';

export const Words = ({ of: { quote, author, business } }: { of: ClientTestimonialDto }) => (
  <Box
    component="figure"
    sx={{ m: 0, width: '100%', p: 1.5, borderRadius: 1, bgcolor: 'background.default' }}
  >
    <Typography component="blockquote" sx={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
      “{quote}”
    </Typography>
    <Typography component="figcaption" variant="body2" color="textSecondary" sx={{ mt: 0.5 }}>
      <strong>{author}</strong>
      {business && `, ${business}`}
    </Typography>
  </Box>
);
