"""Every ordering of a list of items, or of k of them.

The orderings that start alike form a block. Knowing the blocks' sizes, an offset picks each place in turn, so any page
is reached without listing the ones before it. `answer` orders all the items, and `partial` some of them.
"""
