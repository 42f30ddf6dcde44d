"""Pure algorithms on typed values: no Flask, no text parsing, no HTML."""
