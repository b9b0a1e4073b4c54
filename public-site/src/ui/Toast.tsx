import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { createContext, type ReactNode, use, useEffect, useState } from 'react';

export interface Toast {
  title: string;
  text: string;
  /** A line under the message, which may hold a link. */
  footnote?: ReactNode;
  isError?: boolean;
}

const SHOWN_FOR = 5_000;
const ToastContext = createContext<(toast: Toast) => void>(() => undefined);

export const useToast = () => use(ToastContext);

export function ToastProvider({ children }: { children: ReactNode }) {
  const [toast, setToast] = useState<Toast>();

  useEffect(() => {
    if (!toast) return;
    const timer = setTimeout(() => setToast(undefined), SHOWN_FOR);
    return () => clearTimeout(timer);
  }, [toast]);

  return (
    <ToastContext value={setToast}>
      {children}
      {/* Always there, since a live region is announced only when what it holds changes. */}
      <div className="toast-region">
        <div role="status">
          {toast && (
            <div className={toast.isError ? 'toast toast-error' : 'toast'}>
              {toast.isError ? <CircleAlert /> : <CircleCheck />}
              <p>
                <strong>{toast.title}</strong> {toast.text}
              </p>
              <button type="button" aria-label="Dismiss" onClick={() => setToast(undefined)}>
                <X />
              </button>
            </div>
          )}
        </div>
        <div aria-live="polite">
          {toast?.footnote && <p className="toast-footnote">{toast.footnote}</p>}
        </div>
      </div>
    </ToastContext>
  );
}
