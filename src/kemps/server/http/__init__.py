"""The routes: pages, records, stories and invitations."""
