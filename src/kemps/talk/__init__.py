"""Who at a table may call or write to whom. It does no I/O, and keeps nothing that is said."""
