"""Click commands: parse, call, report."""
