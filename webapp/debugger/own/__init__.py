"""A problem that is not in the catalogue. The visitor's reference solution stands in for a task.

The server reads the reference's signature, the examples and the constraints, and makes inputs from them. Only a browser
runs the reference, so only a browser knows the true outputs.
"""
