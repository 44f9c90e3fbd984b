"""Annals of Rome. Pure rules: no files, clock or globals. Numbers such as A24 cite the rules."""
