"""Where the benchmarks ran: the first line of each one's output."""

from lessons.measurements.tables import report

fitting_machine = report("fitting.md").splitlines()[0]
pages_machine = report("pages.md").splitlines()[0]
