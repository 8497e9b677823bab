"""The routes: pages, tables, records, stories and invitations. `routes.py` lists them."""
