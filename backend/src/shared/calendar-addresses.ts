/** Where each service keeps a calendar's private address, for staff and for clients. */
export const WHERE_TO_FIND = {
  'Google Calendar':
    'On a computer, open Settings, choose your calendar, and copy “Secret address in iCal format”.',
  Outlook:
    'On the web, open Settings, Calendar, Shared calendars. Publish it as “Can view when I’m busy”, and copy the ICS link.',
  iCloud: 'Share the calendar as a Public Calendar, and copy its link.',
};
