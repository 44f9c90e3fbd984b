"""Rome, Mithridates and Asia. Pure rules: no files, clock or globals. M51 and MQ13 cite them."""
