-- Prints each different answer once, for the benchmark to check, and then the totals.
-- They go to standard error, apart from wrk's own report, and a NUL ends each answer.

local seen = {}

function init(args)
  wrk.method = args[1]
  wrk.body = args[2]
end

function response(status, headers, body)
  if not seen[body] then
    seen[body] = true
    io.stderr:write(body, "\0")
  end
end

function done(summary, latency)
  local errors = summary.errors
  io.stderr:write(string.format(
    '{"count": %d, "seconds": %f, "medianMs": %f, "failures": %d}',
    summary.requests, summary.duration / 1e6, latency:percentile(50) / 1e3,
    errors.connect + errors.read + errors.write + errors.status + errors.timeout))
end
