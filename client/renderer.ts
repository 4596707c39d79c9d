// A file of its own, so that `boot.ts` can start React in one step and the app in the next.
export { createRoot, hydrateRoot } from 'react-dom/client';
