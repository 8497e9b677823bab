"""Rooms on real time, behind routes and sockets.

http/     the routes
sockets/  WebSockets: reading, sending and pings
tables/   this process's tables, each a room with its connections and saves
hosting/  ports, addresses and the tunnel
load.py   whether there is room for another table
"""
