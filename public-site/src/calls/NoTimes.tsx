import { useContent } from '../content';
import { Notice } from '../ui/Notice';

export function NoTimes() {
  const { phone } = useContent();
  return <Notice>There are no free times just now. Call us on {phone} and we’ll find one.</Notice>;
}
