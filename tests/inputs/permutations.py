from dataclasses import replace

from tests.inputs import subsets

INPUTS = replace(subsets.INPUTS, edit=("items", "1,1,2", "3 permutations", "[1, 2", "closing ]"))
