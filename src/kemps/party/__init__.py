"""Many tables with one code: members, rounds and standings. Like a table, it does no I/O."""
