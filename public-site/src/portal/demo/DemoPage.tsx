import type { PortalMatchDto, PortalRoleDto } from '@firstday/backend/api';
import { useEffect, useState } from 'react';
import { api } from '../../api';
import { BackToHome } from '../../marketing/parts/BackToHome';
import { Spinner } from '../../ui/Spinner';
import type { PortalActions } from '../actions';
import { Dashboard } from '../Dashboard';
import { samplePortal, statsOf } from './sample';

/** The portal's own components on made-up people, for staff to show a prospect. */
export default function DemoPage() {
  const [daysOff, setDaysOff] = useState<string[]>();
  const [portal, setPortal] = useState(samplePortal);
  useEffect(() => {
    // Only staff may read these, so this is also the page's guard.
    api.get('/api/admin/days-off').then(
      (days) => setDaysOff(days.map(({ date }) => date)),
      () => location.replace('/admin/login'),
    );
  }, []);
  if (!daysOff) return <Spinner />;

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

  const actions: PortalActions = {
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
          proposedMinutes: null,
          proposedPlace: null,
          startsAt: null,
          minutes,
          place,
        },
      })),
    cancelInterviewRequest: (id) => changeMatch(id, () => ({ status: 'matched', interview: null })),
    askForHelp: () => Promise.resolve(),
  };
  return (
    <Dashboard portal={{ ...portal, daysOff, stats: statsOf(portal) }} actions={actions}>
      <BackToHome />
    </Dashboard>
  );
}
