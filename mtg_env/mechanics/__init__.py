"""A module for each keyword or keyword action: what it stands for, and how it is worded.

The compiler of card text imports them all, and so does the printer. Those that built-in cards use
do not import the printer in turn, which would slow the import of the package.
"""
