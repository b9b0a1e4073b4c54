export function AutomaticMail() {
  return null;
}
