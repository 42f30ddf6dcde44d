"""One package for each problem. It joins the problem's solver to its page and its API, without knowing about Flask.

Most packages have the same files:
    fields.py       The input and its limits.
    problem.py      The examples, which solver to call, and how to show and check the answer.
    walkthrough.py  The search's steps in words and pictures.
    tasks.py        The LeetCode tasks, for testing a visitor's own code.
    notation.py     The ways in which programs print a result.
    scene.py        The picture, where the shared ones do not fit.

`registry.py` names every problem, and `finding.py` looks one up from a query. `kit/` is what they are all built from.
`listings/` holds the listings: the source code that is shown beside a search. Read `phone/` first, since it is small.
"""
