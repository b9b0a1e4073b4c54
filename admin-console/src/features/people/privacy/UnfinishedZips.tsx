import type { ErasureReviewDto } from '@firstday/backend/api';
import { Box, Button, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { Notice } from '../../../ui/Notice';
import { Row } from '../../../ui/Row';
import { StatusTag } from '../../../ui/StatusTag';
import { hairline } from '../../../ui/surfaces';
import { ZIP_STATUS, ZIPS_PATH } from '../../resume-archives/zips';

/** Why an erasure must wait, and what to do about it. */
export function UnfinishedZips({ zips }: { zips: ErasureReviewDto['unfinishedZips'] }) {
  const [these, each] = zips.length === 1 ? ['this zip', 'the zip'] : ['these zips', 'each zip'];
  return (
    <>
      <Notice severity="warning">
        They cannot be erased yet, as {these} of resumes could bring them back.
      </Notice>
      <Box component="ul" sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {zips.map(({ id, name, status }) => (
          <Box key={id} component="li" sx={{ py: 1, borderBottom: hairline }}>
            <Row sx={{ justifyContent: 'space-between', flexWrap: 'nowrap' }}>
              <div>
                <Typography sx={{ fontWeight: 500, overflowWrap: 'anywhere', pb: 0.5 }}>
                  {name}
                </Typography>
                <StatusTag labels={ZIP_STATUS} value={status} />
              </div>
              <Button
                size="small"
                component={Link}
                to={`${ZIPS_PATH}/${id}`}
                aria-label={`Open ${name}`}
                sx={{ flexShrink: 0 }}
              >
                Open
              </Button>
            </Row>
          </Box>
        ))}
      </Box>
      <Typography>
        Finish importing {each} first. If you discard or stop it instead, take this person out of it
        before you upload it again.
      </Typography>
    </>
  );
}
