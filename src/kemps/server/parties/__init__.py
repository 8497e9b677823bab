"""Parties on the server. They share all that they can with tables."""
