"""Rooms on real time, behind routes and sockets.

http/     the routes
sockets/  WebSockets
tables/   this process's tables, each a room with its connections and saves
hosting/  ports, addresses and the tunnel
"""
