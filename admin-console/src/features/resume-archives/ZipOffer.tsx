import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { Notice } from '../../ui/Notice';
import { ZIPS_PATH } from './zips';

export const ZipOffer = () => (
  <Notice
    severity="info"
    action={
      <Button size="small" component={Link} to={ZIPS_PATH}>
        Import a zip
      </Button>
    }
  >
    Bringing resumes too? A zip takes thousands at once, with a spreadsheet or without.
  </Notice>
);
