// Stages the moments of the last step.
