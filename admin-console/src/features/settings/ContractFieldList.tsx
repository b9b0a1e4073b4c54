import { CONTRACT_FIELDS, wordsOf } from '@firstday/backend/contract-fields';
import type { ContractValues } from '@firstday/backend/contract-terms';
import { placeholderOf } from '@firstday/backend/template-fields';
import { Box, Typography } from '@mui/material';
import { Fragment } from 'react';

/** Each placeholder, and what it reads as. */
export const ContractFieldList = ({ values }: { values: ContractValues }) => (
  <Typography
    component="dl"
    variant="body2"
    sx={{ display: 'grid', gridTemplateColumns: 'auto 1fr', columnGap: 2, rowGap: 0.25 }}
  >
    {CONTRACT_FIELDS.map((field) => (
      <Fragment key={field}>
        <dt>{placeholderOf(field)}</dt>
        <Box component="dd" sx={{ m: 0, color: 'text.secondary' }}>
          {wordsOf(field, values)}
        </Box>
      </Fragment>
    ))}
  </Typography>
);
