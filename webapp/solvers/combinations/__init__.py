"""Every choice of k numbers from 1 to n, or of k items from a list.

The choices that start alike form a block, so skipping whole blocks reaches any page. `answer` chooses numbers, and
`of_items` chooses items, of which some may be equal.
"""
