"""Constraints as LeetCode writes them, one a line.

A line is read into *facts*. A fact can say whether an input keeps it, and mend one that does not. Facts speak of
*places*, such as each item of `nums`, and of *terms*, which are numbers worked out from places.
"""
