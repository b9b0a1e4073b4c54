import { Button } from '@mui/material';
import { DialogButton } from '../../../ui/DialogButton';
import { Panel } from '../../../ui/record/Panel';
import { Row } from '../../../ui/Row';
import { SecondaryText } from '../../../ui/SecondaryText';
import { EraseDialog, type PersonProps } from './EraseDialog';
import { downloadOf } from './paths';

export function PrivacyPanel({ resource, person }: PersonProps) {
  return (
    <Panel title="Privacy requests">
      <SecondaryText>If they ask to see or erase what you hold.</SecondaryText>
      <Row sx={{ mt: 1.5 }}>
        <Button size="small" href={downloadOf(resource, person.id)} download>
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
