import { Button, Loader, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './states.module.css';

export function LoadingState({ label = 'Loading...' }: { label?: string }): ReactNode {
  return (
    <output className={classes.state}>
      <Loader size="sm" />
      <Text component="span" c="dimmed" size="sm">
        {label}
      </Text>
    </output>
  );
}

interface EmptyStateProps {
  title: string;
  message?: ReactNode;
  icon?: ReactNode;
  /** What to do next, usually a button. */
  children?: ReactNode;
}

export function EmptyState({ title, message, icon, children }: EmptyStateProps): ReactNode {
  return (
    <div className={classes.state} data-framed>
      {icon && (
        <span className={classes.icon} aria-hidden>
          {icon}
        </span>
      )}
      <p className={classes.title}>{title}</p>
      {message && <p className={classes.message}>{message}</p>}
      {children && <div className={classes.next}>{children}</div>}
    </div>
  );
}

interface ErrorStateProps {
  title?: string;
  message: string;
  onRetry?: () => unknown;
  retryLabel?: string;
}

export function ErrorState(props: ErrorStateProps): ReactNode {
  const { title = 'Something went wrong', message, onRetry, retryLabel = 'Try Again' } = props;
  return (
    <div role="alert">
      <EmptyState title={title} message={message}>
        {onRetry && (
          <Button variant="default" onClick={() => onRetry()}>
            {retryLabel}
          </Button>
        )}
      </EmptyState>
    </div>
  );
}
