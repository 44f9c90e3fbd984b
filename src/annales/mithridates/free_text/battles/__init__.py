"""A battle's result, a concession, a call for a quick battle, or an answer to a report."""

from annales.mithridates.free_text.battles.report import read_report, write_result

__all__ = ["read_report", "write_result"]
