import { figure, type Row } from '../support/report.ts';
import { LIST_LENGTH } from './contender.ts';
import { BUYERS, CONNECTIONS, type Rate } from './load.ts';

export interface Figures {
  list: Rate;
  item: Rate;
  purchases: Rate;
  startMs: number;
  memoryMiB: number;
  uncachedList?: Rate;
  uncachedItem?: Rate;
  bareList?: Rate;
}

const LIST = `List ${LIST_LENGTH} items, ${CONNECTIONS} connections`;

export function compare(ours: Required<Figures>, theirs?: Figures): Row[] {
  return [
    rateRow(LIST, ours.list, theirs?.list, 40),
    rateRow('The same, with our cache off', ours.uncachedList, theirs?.list, 2),
    rateRow('One item', ours.item, theirs?.item, 20),
    rateRow(`Whole purchases, ${BUYERS} buyers`, ours.purchases, theirs?.purchases, 5),
    costRow('Start to first answer', ' ms', ours.startMs, theirs?.startMs),
    costRow('Memory after load', ' MiB', ours.memoryMiB, theirs?.memoryMiB),
  ];
}

export function detail(ours: Required<Figures>, theirs?: Figures): Row[] {
  const loads = {
    'List: bare Fastify, our bytes': ours.bareList,
    'List: Roomful': ours.list,
    'List: Roomful, cache off': ours.uncachedList,
    'List: Vendure': theirs?.list,
    'Item: Roomful': ours.item,
    'Item: Roomful, cache off': ours.uncachedItem,
    'Item: Vendure': theirs?.item,
    'Purchase: Roomful': ours.purchases,
    'Purchase: Vendure': theirs?.purchases,
  };
  return Object.entries(loads).flatMap(([name, rate]) =>
    rate
      ? {
          Load: name,
          'Per second': figure(rate.perSecond),
          'Median wait': rate.medianMs < 1 ? 'under 1 ms' : `${figure(rate.medianMs)} ms`,
          'Server CPU each': `${figure(rate.cpuMsEach)} ms`,
        }
      : [],
  );
}

function rateRow(job: string, ours: Rate, theirs: Rate | undefined, target: number): Row {
  const row = { Job: job, Roomful: `${figure(ours.perSecond)}/s` };
  if (!theirs) return row;
  const ratio = ours.perSecond / theirs.perSecond;
  return {
    ...row,
    Vendure: `${figure(theirs.perSecond)}/s`,
    Ratio: `${figure(ratio)}×`,
    Target: `${target}× or more: ${ratio >= target ? 'met' : 'missed'}`,
  };
}

function costRow(job: string, unit: string, ours: number, theirs: number | undefined): Row {
  const row = { Job: job, Roomful: figure(ours) + unit };
  if (!theirs) return row;
  return {
    ...row,
    Vendure: figure(theirs) + unit,
    Ratio: `${(ours / theirs).toFixed(2)}×`,
    Target: `half or less: ${ours <= theirs / 2 ? 'met' : 'missed'}`,
  };
}
