import { Box, type BoxProps } from '@mantine/core';
import { IconAlertCircle, IconCircleCheck, IconInfoCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import classes from './notice.module.css';

const tones = {
  good: { color: 'forest', Icon: IconCircleCheck },
  heed: { color: 'yellow', Icon: IconInfoCircle },
  problem: { color: 'red', Icon: IconAlertCircle },
};

interface NoticeProps extends BoxProps {
  tone: keyof typeof tones;
  /** `alert` is read out as it appears: for the answer to something just tried. */
  role?: 'alert';
  children: ReactNode;
}

/** News that stays on the page, where a toast would be gone too soon. */
export function Notice({ tone, children, ...box }: NoticeProps): ReactNode {
  const { color, Icon } = tones[tone];
  return (
    <Box component="output" className={classes.notice} bg={`${color}.1`} c={`${color}.9`} {...box}>
      <Icon size={20} stroke={1.5} aria-hidden />
      <span>{children}</span>
    </Box>
  );
}
