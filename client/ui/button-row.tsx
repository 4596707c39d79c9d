import type { ReactNode } from 'react';
import classes from './button-row.module.css';

/** Buttons side by side, which on a phone wrap and fill the width. */
export function ButtonRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={classes.row}>{children}</div>;
}
