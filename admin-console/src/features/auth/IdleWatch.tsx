import { MINUTE } from '@firstday/backend/dates';
import { ACTIVITY_EVENTS, IDLE_LIMIT, LAST_ACTIVITY_KEY } from '@firstday/backend/session';
import { count } from '@firstday/backend/text';
import { Button, Dialog, DialogActions, DialogContent, DialogTitle } from '@mui/material';
import { useEffect, useEffectEvent, useState } from 'react';
import { useLogout, useLogoutIfAccessDenied } from 'react-admin';
import { api } from '../../api/http';

const WARNING = MINUTE;
const TELL_SERVER_EVERY = 30_000;

const lastActivity = () => Number(localStorage.getItem(LAST_ACTIVITY_KEY));
const noteActivity = () => localStorage.setItem(LAST_ACTIVITY_KEY, String(Date.now()));
const timeLeft = () => lastActivity() + IDLE_LIMIT - Date.now();

/** Signs out after 15 minutes with no input in any tab, and warns for the last of them. */
export function IdleWatch() {
  const [secondsLeft, setSecondsLeft] = useState<number>();
  const logout = useLogout();
  const logoutIfAccessDenied = useLogoutIfAccessDenied();
  const timeOut = useEffectEvent(() => logout({ isIdle: true }));
  const onRefusal = useEffectEvent(logoutIfAccessDenied);

  useEffect(() => {
    let toldAt = 0;
    function check() {
      const left = timeLeft();
      setSecondsLeft(left > 0 && left <= WARNING ? Math.ceil(left / 1_000) : undefined);
      if (left <= 0) {
        stop();
        void timeOut();
      } else if (lastActivity() > toldAt && Date.now() - toldAt >= TELL_SERVER_EVERY) {
        toldAt = Date.now();
        api.post('/api/admin/session/activity').catch(onRefusal);
      }
    }
    function onInput() {
      // The touch that wakes a sleeping machine must not revive a session that ran out meanwhile.
      if (timeLeft() > 0 && Date.now() - lastActivity() > 1_000) noteActivity();
    }
    function stop() {
      clearInterval(timer);
      listening.abort();
    }

    const timer = setInterval(check, 1_000);
    const listening = new AbortController();
    const options = { signal: listening.signal, passive: true, capture: true };
    for (const event of ACTIVITY_EVENTS) addEventListener(event, onInput, options);
    noteActivity();
    return stop;
  }, []);

  if (secondsLeft === undefined) return null;
  function stay() {
    noteActivity();
    setSecondsLeft(undefined);
  }
  return (
    <Dialog open role="alertdialog" aria-describedby="time-left" onClose={stay}>
      <DialogTitle>Are you still there?</DialogTitle>
      <DialogContent id="time-left">
        You will be signed out in {count(secondsLeft, 'second')}. What you have typed will be here
        when you sign in again.
      </DialogContent>
      <DialogActions sx={{ px: 3, pb: 3 }}>
        <Button variant="contained" color="secondary" autoFocus onClick={stay}>
          Stay signed in
        </Button>
      </DialogActions>
    </Dialog>
  );
}
