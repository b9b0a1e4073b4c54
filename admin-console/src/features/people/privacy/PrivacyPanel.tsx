import { Button } from '@mui/material';
import { API_PATHS } from '../../../api/resources';
import { DialogButton } from '../../../ui/DialogButton';
import { Panel } from '../../../ui/record/Panel';
import { Row } from '../../../ui/Row';
import { SecondaryText } from '../../../ui/SecondaryText';
import { EraseDialog, type PersonProps } from './EraseDialog';

export function PrivacyPanel({ resource, person }: PersonProps) {
  const path = API_PATHS[resource];
  return (
    <Panel title="Privacy requests">
      <SecondaryText>If they ask to see or erase what you hold.</SecondaryText>
      <Row sx={{ mt: 1.5 }}>
        <Button size="small" href={`${path}/${person.id}/personal-data`} download>
          Download their data
        </Button>
        <DialogButton
          size="small"
          dialog={(close) => <EraseDialog resource={resource} person={person} onClose={close} />}
        >
          Erase everywhere
        </DialogButton>
      </Row>
    </Panel>
  );
}
