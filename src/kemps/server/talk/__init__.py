"""The talk socket, `t/CODE/talk`. It follows a table, but nothing of it is saved or logged."""
