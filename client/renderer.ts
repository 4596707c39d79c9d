// A separate file, so that `boot.ts` can start React in a step of its own.
export { createRoot, hydrateRoot } from 'react-dom/client';
