import type { PortalContactDto } from '@firstday/backend/api';
import { useState } from 'react';
import { Can } from '../../ui/Can';
import { MoreMenu } from '../../ui/MoreMenu';
import { EraseDialog } from '../people/privacy/EraseDialog';
import { PrivacyMenuItems } from '../people/privacy/PrivacyMenuItems';

export function ContactMenu({ contact }: { contact: PortalContactDto }) {
  const { clientCompanyId: id, email, fullName } = contact;
  const [isErasing, setErasing] = useState(false);
  const who = { resource: 'contacts', contact: email } as const;
  return (
    <Can action="erase" resource="candidates">
      <MoreMenu size="small" variant="text" label={`Privacy requests from ${fullName}`}>
        <PrivacyMenuItems {...who} id={id} onErase={() => setErasing(true)} />
      </MoreMenu>
      {isErasing && (
        <EraseDialog {...who} person={{ id, fullName }} onClose={() => setErasing(false)} />
      )}
    </Can>
  );
}
