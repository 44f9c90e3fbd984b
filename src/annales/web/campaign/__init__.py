"""Rome, Mithridates and Asia on the web."""
