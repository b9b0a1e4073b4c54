import type { PortalMatchDto, PortalRoleDto } from '@firstday/backend/api';
import { useEffect, useState } from 'react';
import { get } from '../../api';
import { BackToHome } from '../../marketing/parts/Header';
import { Spinner } from '../../ui/Spinner';
import { Dashboard } from '../Dashboard';
import type { Desk } from '../desk';
import { samplePortal } from './sample';

/** The portal's own components on made-up people, for staff to show a prospect. */
export default function DemoPage() {
  const [isStaff, setStaff] = useState(false);
  const [portal, setPortal] = useState(samplePortal);
  useEffect(() => {
    get('/api/admin/profile').then(
      () => setStaff(true),
      () => location.replace('/admin/login'),
    );
  }, []);
  if (!isStaff) return <Spinner />;

  function changeRoles(change: (role: PortalRoleDto) => PortalRoleDto) {
    setPortal((now) => ({ ...now, roles: now.roles.map(change) }));
    return Promise.resolve();
  }
  const changeMatch = (id: number, change: (match: PortalMatchDto) => Partial<PortalMatchDto>) =>
    changeRoles((role) => ({
      ...role,
      matches: role.matches.map((match) =>
        match.id === id ? { ...match, ...change(match) } : match,
      ),
    }));
  const now = () => new Date().toISOString();

  const desk: Desk = {
    isDemo: true,
    setRoleStatus: (id, status) =>
      changeRoles((role) => (role.id === id ? { ...role, status } : role)),
    setMatchStatus: (id, status) => changeMatch(id, () => ({ status })),
    view: (id) => changeMatch(id, () => ({ isViewed: true })),
    addNote: (id, content) =>
      changeMatch(id, ({ notes }) => ({
        notes: [...notes, { id: notes.length, content, author: 'Current User', timestamp: now() }],
      })),
    proposeInterview: (id, { times, minutes = 30, place = null }) =>
      changeMatch(id, () => ({
        status: 'book_interview',
        interview: {
          id,
          createdAt: now(),
          updatedAt: now(),
          status: 'proposed',
          proposedTimes: times,
          startsAt: null,
          minutes,
          place,
        },
      })),
    askForHelp: () => Promise.resolve(),
  };
  return (
    <Dashboard portal={portal} desk={desk}>
      <BackToHome />
    </Dashboard>
  );
}
