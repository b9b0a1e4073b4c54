import type { Callee } from '../../ui/callee';
import { PhoneLink } from '../../ui/PhoneLink';
import { Row } from '../../ui/Row';
import { TextButton } from './TextButton';

/** A record's number, to ring or to text. */
export const PhoneFact = ({ callee }: { callee: Callee }) =>
  callee.phone && (
    <Row sx={{ rowGap: 0, button: { my: -0.5 } }}>
      <PhoneLink phone={callee.phone} callee={callee} />
      <TextButton callee={callee} size="small" variant="text" />
    </Row>
  );
