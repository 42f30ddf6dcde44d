"""One module per problem: its fields and limits, examples, what to call, and how to check an answer."""
