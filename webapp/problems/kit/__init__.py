"""What every problem is built from."""
