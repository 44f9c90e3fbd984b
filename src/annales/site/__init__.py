"""The static edition: the same app, run from plain files in a browser.

`building` makes the files, `browser` holds their scripts, and the other modules run under Pyodide.
"""
