"""Every choice of k numbers from 1 to n."""
