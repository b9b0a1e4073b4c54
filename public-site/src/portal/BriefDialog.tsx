import type { PortalRoleDto, SaveBriefDto } from '@firstday/backend/api';
import { useState } from 'react';
import { BriefForm } from '../brief/BriefForm';
import { useToast } from '../ui/Toast';
import { usePortalActions } from './actions';
import { CalendarLink } from './CalendarLink';
import { Dialog } from './Dialog';
import { Loaded } from './Loaded';

export function BriefDialog({ role, onClose }: { role: PortalRoleDto; onClose: () => void }) {
  const { readBrief, saveBrief, isDemo } = usePortalActions();
  const toast = useToast();
  const [hasRole] = useState(role.needsBrief);
  async function save(body: SaveBriefDto) {
    await saveBrief(role.id, body);
    onClose();
    toast(
      hasRole
        ? { title: 'Brief confirmed', text: 'We’ll launch your campaign within 1 business day.' }
        : { title: 'Times saved', text: 'Interviews that are already booked stay as they are.' },
    );
  }
  return (
    <Dialog
      title={hasRole ? `Your brief: ${role.title}` : `Interview times: ${role.title}`}
      onClose={onClose}
    >
      <Loaded read={readBrief} id={role.id}>
        {(brief) => (
          <BriefForm {...{ brief, hasRole }} onSave={save}>
            {!isDemo && <CalendarLink />}
          </BriefForm>
        )}
      </Loaded>
    </Dialog>
  );
}
