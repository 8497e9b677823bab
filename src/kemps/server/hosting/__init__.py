"""How people reach this server: its ports, its addresses and its tunnel."""
