"""A module for each keyword or keyword action: what it stands for, and how it is worded.

The compiler of card text imports them all. A keyword is printed as its `keyword` field says.
"""
