import { figure, type Row } from '../support/report.ts';
import { LIST_LENGTH } from './contender.ts';
import { BUYERS, CONNECTIONS, type Rate } from './load.ts';

/** By the name of the load. */
export type Rates = Record<string, Rate>;
type Pair = [ours: number, theirs: number | undefined];

const LIST = `List ${LIST_LENGTH} items, ${CONNECTIONS} connections`;

export function compare(rates: Rates, costs: { startMs: Pair; memoryMiB: Pair }): Row[] {
  const beside = (load: string, variant = ''): Pair => [
    rates[`${load}: Roomful${variant}`]?.perSecond ?? NaN,
    rates[`${load}: Vendure`]?.perSecond,
  ];
  return [
    rateRow(LIST, beside('List'), 40),
    rateRow('The same, with our cache off', beside('List', ', cache off'), 2),
    rateRow('One item', beside('Item'), 20),
    rateRow(`Whole purchases, ${BUYERS} buyers`, beside('Purchase'), 5),
    costRow('Start to first answer', costs.startMs, ' ms'),
    costRow('Memory after load', costs.memoryMiB, ' MiB'),
  ];
}

export function detail(rates: Rates): Row[] {
  return Object.entries(rates).map(([name, { perSecond, medianMs, cpuMsEach }]) => ({
    Load: name,
    'Per second': figure(perSecond),
    'Median wait': medianMs < 1 ? 'under 1 ms' : `${figure(medianMs)} ms`,
    'Server CPU each': `${figure(cpuMsEach)} ms`,
  }));
}

function rateRow(job: string, [ours, theirs]: Pair, target: number): Row {
  const row = { Job: job, Roomful: `${figure(ours)}/s` };
  if (!theirs) return row;
  return {
    ...row,
    Vendure: `${figure(theirs)}/s`,
    Ratio: `${figure(ours / theirs)}×`,
    Target: `${target}× or more: ${ours >= theirs * target ? 'met' : 'missed'}`,
  };
}

function costRow(job: string, [ours, theirs]: Pair, unit: string): Row {
  const row = { Job: job, Roomful: figure(ours) + unit };
  if (!theirs) return row;
  return {
    ...row,
    Vendure: figure(theirs) + unit,
    Ratio: `${(ours / theirs).toFixed(2)}×`,
    Target: `half or less: ${ours <= theirs / 2 ? 'met' : 'missed'}`,
  };
}
