"""Plain textbook solvers that share no code with the product: the oracle, and the benchmark baselines."""
